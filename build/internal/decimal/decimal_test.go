package decimal_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/jumpgraph/jumpgraph/build/internal/decimal"
)

func ExampleParse() {
	cost, _ := decimal.Parse("-2.50")
	fmt.Println(cost.Places())
	fmt.Println(cost.Units(3))
	// Output:
	// 1
	// -2500 true
}

func TestNumbersAgreeWithFractions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	random := func() (decimal.Number, *big.Rat) {
		sign := []string{"", "-", "+"}[rng.IntN(3)]
		exponent := []string{"", "", "e2", "E-3", "e+0"}[rng.IntN(5)]
		text := fmt.Sprintf("%s%d.%02d%s", sign, rng.IntN(3), 5*rng.IntN(20), exponent)
		number, err := decimal.Parse(text)
		if err != nil {
			t.Fatal(text, err)
		}
		fraction, _ := new(big.Rat).SetString(text)
		return number, fraction
	}
	for range 10_000 {
		a, exactA := random()
		b, exactB := random()
		if got, want := decimal.Compare(a, b), exactA.Cmp(exactB); got != want {
			t.Fatalf("%v and %v compare as %d, want %d", exactA, exactB, got, want)
		}
		units, fits := a.Units(1)
		if got, want := big.NewRat(units, 10), exactA.FloatString(1); !fits || got.FloatString(1) != want && want != "-0.0" {
			t.Fatalf("%v is rounded to %v, want %s", exactA, got, want)
		}
	}
}

func TestTextsThatAreNoNumbers(t *testing.T) {
	for _, text := range []string{"", "-", ".", "-.", "+-1", "1.2.3", "1e", "e1", "1e+", "1e1.5", "1_000", "0x10", " 1", "nan", "-inf"} {
		if _, err := decimal.Parse(text); err != decimal.ErrNotANumber {
			t.Errorf("%q: %v", text, err)
		}
	}
}
