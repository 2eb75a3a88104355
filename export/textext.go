package export

import "strings"

// texEscapes make signs print as themselves, in TeX's own font encoding and in T1.
var texEscapes = func() *strings.Replacer {
	pairs := []string{
		`\`, `\textbackslash{}`, `{`, `\{`, `}`, `\}`, `_`, `\_`, `&`, `\&`, `%`, `\%`, `#`, `\#`, `$`, `{\char36}`,
		`~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`, `<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
		`"`, `\texttt{\char34}`, "×", `$\times$`, "…", `\ldots{}`, "→", `$\to$`,
		"←", `$\gets$`, "≤", `$\le$`, "≥", `$\ge$`, "≠", `$\ne$`, "∞", `$\infty$`, "−", `$-$`,
	}
	// These are not in TeX's own encoding, which a document has unless it asks for T1.
	for _, letter := range "ąĄęĘįĮųŲǫǪþÞðÐđĐŋŊ«»‹›„‚" {
		pairs = append(pairs, string(letter), `{\fontencoding{T1}\selectfont `+string(letter)+`}`)
	}
	// pdflatex knows Greek letters only in formulas.
	const greek = "α alpha β beta γ gamma δ delta ε varepsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu " +
		"ν nu ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ varphi χ chi ψ psi ω omega " +
		"Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega"
	for words := strings.Fields(greek); len(words) > 0; words = words[2:] {
		pairs = append(pairs, words[0], `$\`+words[1]+`$`)
	}
	return strings.NewReplacer(pairs...)
}()

// texLigatures are the pairs that TeX would set as one other sign, such as a dash.
var texLigatures = []string{"--", "``", "''", ",,", "!`", "?`"}

// texText writes text so that TeX prints it, and runs none of it.
func texText(text string) string {
	text = texEscapes.Replace(text)
	for _, pair := range texLigatures {
		for strings.Contains(text, pair) {
			text = strings.ReplaceAll(text, pair, pair[:1]+"{}"+pair[1:])
		}
	}
	return text
}
