package export

import (
	"fmt"
	"strings"
	"unicode"
)

// texEscapes make signs print as themselves, in TeX's own font encoding and in T1.
var texEscapes = func() *strings.Replacer {
	pairs := []string{
		`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `_`, `\_`, `&`, `\&`, `%`, `\%`, `#`, `\#`, `$`, `{\char36}`,
		`~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
		`"`, `\texttt{\char34}`, "…", `\ldots{}`,
	}
	// These are not in TeX's own encoding, which a document has unless it asks for T1.
	for _, letter := range "ąĄęĘįĮųŲǫǪþÞðÐđĐŋŊ«»‹›„‚˛" {
		pairs = append(pairs, string(letter), `{\fontencoding{T1}\selectfont `+string(letter)+`}`)
	}
	for words := strings.Fields(texFormulas); len(words) > 0; words = words[2:] {
		pairs = append(pairs, words[0], `$`+words[1]+`$`)
	}
	for words := strings.Fields(texLetters); len(words) > 0; words = words[2:] {
		pairs = append(pairs, words[0], `{`+words[1]+`}`)
	}
	return strings.NewReplacer(pairs...)
}()

// texFormulas lists the characters that pdflatex knows only in formulas, each followed by its formula.
const texFormulas = `
	α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu ν \nu
	ξ \xi ο o π \pi ρ \rho σ \sigma ς \varsigma τ \tau υ \upsilon φ \varphi χ \chi ψ \psi ω \omega
	Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega Ώ \acute\Omega Ύ \acute\Upsilon
	ά \acute\alpha έ \acute\varepsilon ή \acute\eta ί \acute\iota ό \acute{o} ύ \acute\upsilon ώ \acute\omega
	ϊ \ddot\iota ϋ \ddot\upsilon ħ \hbar ℏ \hbar ℓ \ell
	₀ _0 ₁ _1 ₂ _2 ₃ _3 ₄ _4 ₅ _5 ₆ _6 ₇ _7 ₈ _8 ₉ _9 ᵢ _i ⱼ _j ₖ _k ₙ _n ₊ _+ ₋ _-
	⁰ ^0 ⁴ ^4 ⁵ ^5 ⁶ ^6 ⁷ ^7 ⁸ ^8 ⁹ ^9 ⁿ ^n ⁺ ^+ ⁻ ^- ′ '
	× \times → \to ← \gets ↔ \leftrightarrow ⇒ \Rightarrow ≤ \le ≥ \ge ≠ \ne ≈ \approx ∞ \infty − -
	∅ \emptyset ∈ \in ∪ \cup ∩ \cap ∧ \wedge ∨ \vee ⊤ \top ⊥ \bot ✓ \surd ✔ \surd ✗ \times ✘ \times ★ \star`

// texLetters does the same for letters that pdflatex can put together from Latin ones.
const texLetters = `
	Α A Β B Ε E Ζ Z Η H Ι I Κ K Μ M Ν N Ο O Ρ P Τ T Χ X Ά \'A Έ \'E Ή \'H Ί \'I Ό \'O
	ạ \d{a} ặ \d{\u{a}} ậ \d{\^a} ẹ \d{e} ệ \d{\^e} ị \d{i} ọ \d{o} ộ \d{\^o} ụ \d{u} ỵ \d{y}
	Ạ \d{A} Ặ \d{\u{A}} Ậ \d{\^A} Ẹ \d{E} Ệ \d{\^E} Ị \d{I} Ọ \d{O} Ộ \d{\^O} Ụ \d{U} Ỵ \d{Y}`

// letterMacro sets any other character, if the document can. pdflatex would stop at one that no package
// has defined, so there the macro prints the character's code.
const (
	letterMacro           = `\jumpgraphletter`
	letterMacroDefinition = `  % Where pdflatex lacks a character, this prints its code. LuaLaTeX and XeLaTeX take it from the font.
  \def` + letterMacro + `#1#2{\ifdefined\Umathchar#1\else\ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}
`
)

// guardLetters wraps each character that pdflatex may lack in letterMacro.
func guardLetters(text string) string {
	const lastLatinLetter, lacking = 'ž', "ĦĸĿŀŉŦŧ"
	var guarded strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsControl(r):
			guarded.WriteByte(' ')
		case r > lastLatinLetter || strings.ContainsRune(lacking, r):
			fmt.Fprintf(&guarded, "%s{%c}{%04X}", letterMacro, r, r)
		default:
			guarded.WriteRune(r)
		}
	}
	return guarded.String()
}

// texLigatures are the pairs that TeX would set as one other sign, such as a dash.
var texLigatures = []string{"--", "``", "''", ",,", "!`", "?`"}

// texText writes text so that TeX prints it, and runs none of it.
func texText(text string) string {
	text = guardLetters(texEscapes.Replace(text))
	for _, pair := range texLigatures {
		for strings.Contains(text, pair) {
			text = strings.ReplaceAll(text, pair, pair[:1]+"{}"+pair[1:])
		}
	}
	return text
}
