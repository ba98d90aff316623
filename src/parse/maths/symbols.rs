//! Maps the names of TeX's signs, functions and accents to their characters.

/// These signs are written with a space on each side.
pub const OPERATORS: &str = "+−=<>±∓×÷·⋅∘∗≤≥≠≈≡∼≃≅∝≪≫∈∉∋⊂⊃⊆⊇∪∩∖∧∨⊕⊗→←↔⇒⇐⇔↦∣∥⊥⊢⊨≔";

const SYMBOLS: &str = "\
    alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι \
    kappa κ lambda λ mu μ nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ \
    phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ \
    Upsilon Υ Phi Φ Psi Ψ Omega Ω pm ± mp ∓ times × div ÷ cdot · circ ∘ ast ∗ star ⋆ bullet • \
    le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ approx ≈ equiv ≡ sim ∼ \
    simeq ≃ cong ≅ propto ∝ ll ≪ gg ≫ in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ \
    cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ neg ¬ lnot ¬ oplus ⊕ otimes ⊗ to → \
    rightarrow → longrightarrow → leftarrow ← gets ← leftrightarrow ↔ Rightarrow ⇒ implies ⇒ \
    Longrightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔ mapsto ↦ uparrow ↑ downarrow ↓ mid ∣ \
    parallel ∥ perp ⊥ bot ⊥ top T vdash ⊢ models ⊨ coloneqq ≔ colon : sum ∑ prod ∏ int ∫ iint ∬ \
    oint ∮ bigcup ⋃ bigcap ⋂ infty ∞ partial ∂ nabla ∇ forall ∀ exists ∃ emptyset ∅ varnothing ∅ \
    hbar ℏ ell ℓ aleph ℵ Re ℜ Im ℑ angle ∠ triangle △ square □ degree ° prime ′ dagger † \
    ldots … dots … dotsc … cdots ⋯ dotsb ⋯ vdots ⋮ ddots ⋱ therefore ∴ langle ⟨ rangle ⟩ \
    lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lbrace { rbrace } vert | lvert | rvert | Vert ‖ lVert ‖ \
    rVert ‖ | ‖ backslash \\ bmod mod LaTeX LaTeX TeX TeX";

const FUNCTIONS: &str = "sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan log ln lg \
    exp lim limsup liminf sup inf min max arg det dim deg gcd ker mod Pr";

pub fn named(name: &str) -> Option<&'static str> {
    let mut words = SYMBOLS.split(' ');
    std::iter::from_fn(|| words.next().zip(words.next()))
        .find_map(|(known, symbol)| (known == name).then_some(symbol))
}

pub fn is_function(name: &str) -> bool {
    name.len() > 1 && FUNCTIONS.split(' ').any(|known| known == name)
}

/// Returns the combining form of an accent, given its name in TeX or its sign in MathML.
pub fn accent(name: &str) -> Option<char> {
    Some(match name {
        "hat" | "widehat" | "^" | "ˆ" => '\u{302}',
        "tilde" | "widetilde" | "~" | "˜" => '\u{303}',
        "bar" | "overline" | "¯" | "ˉ" | "‾" => '\u{305}',
        "dot" | "˙" => '\u{307}',
        "ddot" | "¨" => '\u{308}',
        "underline" => '\u{332}',
        "vec" | "overrightarrow" | "→" | "\u{20d7}" => '\u{20d7}',
        _ => return None,
    })
}

/// Writes the letters that name sets of numbers, such as ℝ. Other letters stay plain, because few
/// fonts have their double-struck forms.
pub fn double_struck(text: &str) -> String {
    let struck = |c| "CHNPQRZ".find(c).and_then(|at| "ℂℍℕℙℚℝℤ".chars().nth(at)).unwrap_or(c);
    text.chars().map(struck).collect()
}
