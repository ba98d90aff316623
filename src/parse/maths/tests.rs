//! Tests how formulas become text.

use super::*;

#[test]
fn mathml_keeps_its_meaning() {
    let sum = "<mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow>";
    for (markup, text) in [
        (
            format!("<mfrac>{sum}<mn>2</mn></mfrac><mo>=</mo><msup><mi>x</mi><mn>2</mn></msup>"),
            "(a + 1)/2 = x²",
        ),
        (format!("<msup>{sum}<mi>Q</mi></msup>"), "(a + 1)^Q"),
        (
            format!("<msqrt>{sum}</msqrt><mo>-</mo><mroot><mi>x</mi><mi>n</mi></mroot>"),
            "√(a + 1) − ⁿ√x",
        ),
        (format!("<m:msubsup><m:mi>x</m:mi>{sum}<m:mn>2</m:mn></m:msubsup>"), "xₐ₊₁²"),
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac><mo>&InvisibleTimes;</mo><mi>x</mi>".into(), "(1/2)x"),
        ("<semantics><mi>n</mi><annotation>n</annotation></semantics>".into(), "n"),
        (
            "<mfenced><mi>a</mi><mi>b</mi></mfenced><mo>&lt;</mo><mo>-</mo><mn>1</mn>".into(),
            "(a, b) < −1",
        ),
    ] {
        assert_eq!(from_mathml(&markup), text);
    }
}

#[test]
fn tex_keeps_its_meaning() {
    for (source, text) in [
        (r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}", "x = (−b ± √(b² − 4ac))/(2a)"),
        (r"\sum_{i=1}^{n} i^2 \le 10^{23}", "∑ᵢ₌₁ⁿ i² ≤ 10²³"),
        (r"e^{i\pi} + 1 = 0", "e^(iπ) + 1 = 0"),
        (r"\frac12 m v^2", "(1/2)mv²"),
        (r"\left(\frac{a}{b}\right)^n, {1 \over n+1}", "(a/b)ⁿ, 1/(n + 1)"),
        (r"\frac{\frac{a}{b}}{c} \ne \sqrt[3]{x}", "(a/b)/c ≠ ∛x"),
        (r"n \log n \text{ for } n \in \mathbb{N}", "n log n for n ∈ ℕ"),
        (r"\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}", "(1, 0; 0, 1)"),
        (r"a &= b \\ &= \frac{dy}{dx}", "a = b\n= dy/dx"),
        (r"k_C T + \odd{x}", "k_C T + \\odd{x}"),
    ] {
        assert_eq!(from_tex(source), text);
    }
}

#[test]
fn formulas_are_told_from_prices() {
    assert_eq!(
        in_text(r"The $n$th of $x_1$, $f(x)$, \(y\) or $$ z^2 $$."),
        "The nth of x₁, f(x), y or z²."
    );
    for text in [
        "From $5 to $10, or US$5-US$10, or 5$ + 6$.",
        "$HOME/$USER_NAME and $a_b = $c",
        r"Cheap: $$. Expensive: $$$. \[update\] C:\(",
    ] {
        assert_eq!(in_text(text), text);
    }
}

#[test]
fn small_print_is_no_power() {
    let raised = |text| script(text, Script::Super);
    assert_eq!(raised("[12]").as_deref(), Some("⁽¹²⁾"));
    assert_eq!(raised("2Q").as_deref(), Some("^(2Q)"));
    assert_eq!(raised("®").as_deref(), Some("®"));
    assert_eq!(raised("Photo by the author"), None);
}

#[test]
fn broken_and_deep_formulas_keep_their_letters() {
    assert!(from_tex(&format!("{}w", r"\sqrt{".repeat(600))).contains('w'));
    assert_eq!(from_tex(&format!("{}w", r"\bar{\underline{".repeat(4))), "w\u{305}\u{332}");
    assert_eq!(from_mathml(&format!("{}w", "<mrow>".repeat(5_000))), "w");
    let pieces: Vec<_> =
        r"{ } ^ _ \ \frac \sqrt [ ] & é $ \text \begin \over 1".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..3000 {
        let damage: String = (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(from_tex(&format!("w {damage}")).contains('w'), "{damage}");
        assert!(in_text(&format!("w {damage}")).contains('w'), "{damage}");
    }
}

#[test]
fn endless_powers_do_not_pile_up_on_one_base() {
    // The space shows where the fifth power starts a part of its own.
    assert_eq!(from_tex("{a+b}^Q^Q^Q^Q^Q^Q"), "(a + b)^Q^Q^Q^Q ^Q^Q");
    assert_eq!(from_tex("a_1^2 b_1^2 c_1^2"), "a₁²b₁²c₁²");
}
