//! Tests how formulas are found, written as text, and laid out.

use super::*;
use crate::model::{
    Block, Body, Content,
    FormulaPlacement::{Displayed, Inline},
    FormulaShape, Script, TextRole, unstyled,
};
use crate::parse::{html_to_text, page};

fn from_tex(source: &str) -> String {
    FormulaReader::default().tex(source, Inline).text()
}

fn from_mathml(markup: &str) -> String {
    FormulaReader::default().mathml(markup, Inline).text()
}

fn in_text(text: &str) -> String {
    FormulaReader::default().in_text(text).into_owned()
}

fn opened(html: &str) -> Vec<Block> {
    page::display_blocks(&Body { html: html.to_owned(), ..Body::default() })
}

/// Returns each block's text, with a star before that of a formula that has a layout.
fn outline(html: &str) -> String {
    let written = |block: &Block| {
        let Content::Text(_, spans) = &block.content else { return String::new() };
        let is_typeset = block.formula().is_some_and(|formula| formula.layout.get().is_some());
        format!("{}{}", if is_typeset { "*" } else { "" }, unstyled(spans))
    };
    opened(html).iter().map(written).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_all(convert: fn(&str) -> String, cases: &[(&str, &str)]) {
    let results = cases.iter().map(|(source, expected)| (source, convert(source), expected));
    let wrong: Vec<_> = results.filter(|(_, text, expected)| text != **expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn mathml_keeps_its_meaning() {
    assert_all(
        from_mathml,
        &[
            ("<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac>", "(a + 1)/2"),
            ("<msup><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mi>Q</mi></msup>", "(a + 1)^Q"),
            ("<mn>3</mn><mroot><mi>x</mi><mi>n</mi></mroot>", "3(ⁿ√x)"),
            ("<m:msubsup><m:mi>x</m:mi><m:mi>a</m:mi><m:mn>2</m:mn></m:msubsup>", "xₐ²"),
            ("<mfrac><mn>1</mn><mn>2</mn></mfrac><mo>&InvisibleTimes;</mo><mi>x</mi>", "(1/2)x"),
            ("<semantics><mi>n</mi><annotation>n</annotation></semantics>", "n"),
            (
                "<mfenced><mi>a</mi><mi>b</mi></mfenced><mo>&lt;</mo><mo>-</mo><mn>1</mn>",
                "(a, b) < −1",
            ),
            (
                "<mi>sin</mi><mo>&#x2061;</mo><mi>x</mi><mo>∈</mo><mi mathvariant=double-struck>R</mi>",
                "sin x ∈ ℝ",
            ),
        ],
    );
}

#[test]
fn tex_keeps_its_meaning() {
    assert_all(
        from_tex,
        &[
            (r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}", "x = (−b ± √(b² − 4ac))/(2a)"),
            (r"\sum_{i=1}^{n} i^2 \le 10^{23}", "∑ᵢ₌₁ⁿ i² ≤ 10²³"),
            (r"e^{i\pi} + 1 = 0", "e^(iπ) + 1 = 0"),
            (r"n \log n \text{ for } n \in \mathbb{N}", "n log n for n ∈ ℕ"),
            (r"k_C T + p_\theta(x)", "k_C T + p_θ(x)"),
            (r"x_B^2 + {x^2}^3 + e^{x^2}", "x_(B)² + (x²)³ + e^(x²)"),
            (r"a^{[1]} \ne a^{(1)}", "a^([1]) ≠ a⁽¹⁾"),
            (r"a = b \quad c = d", "a = b, c = d"),
            (r"f'(x) = -|x| + \epsilon\varepsilon", "f′(x) = −|x| + ϵε"),
            (r"\mathcal{L} \ne L", "ℒ ≠ L"),
            (r"50% + 1", "50% + 1"),
            (r"1 + \dots + n", "1 + … + n"),
            (r"{\small \text{if $x^2$ is a_b}}", "if x² is a_b"),
        ],
    );
}

#[test]
fn fractions_and_roots_get_brackets_wherever_they_could_be_misread() {
    assert_all(
        from_tex,
        &[
            (r"\frac12 m v^2", "(1/2)mv²"),
            (r"a \div \frac{b}{c}", "a ÷ (b/c)"),
            (r"a / \frac{b}{c} + \frac{b}{c}", "a/(b/c) + b/c"),
            (r"\frac{n}{k}! \ne \frac{n}{k!}", "(n/k)! ≠ n/(k!)"),
            (r"\frac{a}{b}^2 = \left(\frac{a}{b}\right)^2", "(a/b)² = (a/b)²"),
            (r"\frac{\frac{a}{b}}{c}, {1 \over n+1}", "(a/b)/c, 1/(n + 1)"),
            (r"\sin\frac{x}{2} \ne \frac{\sin x}{2}", "sin (x/2) ≠ (sin x)/2"),
            (r"\frac{a}{b}\,|x|", "(a/b) |x|"),
            (r"\frac{dy}{dx} \ne \frac{y}{dx}", "dy/dx ≠ y/(dx)"),
            (r"\frac{e^\pi}{2} + 2\frac12", "(e^π)/2 + 2 1⁄2"),
            (r"\frac{(a)+(b)}{(c)(d)}", "((a) + (b))/((c)(d))"),
            (r"3\sqrt[4]{x} + \sqrt[3]{x}", "3(⁴√x) + ∛x"),
            (r"\sqrt{2}x \ne \sqrt{2x}", "(√2)x ≠ √(2x)"),
            (r"\sqrt{x^2} \ne \sqrt{x}^2", "√(x²) ≠ (√x)²"),
            (r"\frac{\sqrt{x}}{2} + \sqrt[Q]{x}", "(√x)/2 + x^(1/Q)"),
        ],
    );
}

#[test]
fn tables_and_accents_keep_their_meaning() {
    assert_all(
        from_tex,
        &[
            (r"\begin{pmatrix} 1 & 0 \\ 0 & -1 \end{pmatrix}", "(1, 0; 0, −1)"),
            (r"2\begin{matrix} a \\ b \end{matrix}", "2[a; b]"),
            (r"\begin{cases} 1, & x > 0 \\ 0 & \text{else} \end{cases}", "{1, x > 0; 0, else}"),
            (r"\binom{n+1}{k}", "((n + 1) choose k)"),
            (r"\hat{x} + \vec{v}_1", "x\u{302} + v\u{20d7}₁"),
            (r"\overline{AB} \ne \bar{A}\bar{B}", "(AB)‾ ≠ A\u{305}B\u{305}"),
            (r"x - \underbrace{a + b}_{n}", "x − a + b ⏟(n)"),
            (r"\cancel{x}y", "x\u{338}y"),
        ],
    );
}

#[test]
fn neighbours_do_not_run_together_into_something_else() {
    assert_all(
        from_tex,
        &[
            (r"A^*B \ne A * B", "A* B ≠ A ∗ B"),
            (r"f_* \ne f^*", "f_∗ ≠ f*"),
            (r"g_{x'} \ne g_x'", "g_(x′) ≠ gₓ′"),
            (r"x^2{}^3", "x² ³"),
            (r"2{,}75 \ne (2,75)", "2,75 ≠ (2, 75)"),
            (r"3\frac14 y", "3 1⁄4 y"),
            (r"\frac{1}{\text{m/s}} + \sqrt{\text{a+b}}", "1/(m/s) + √(a+b)"),
            (r"a \equiv b \pmod{7}", "a ≡ b (mod 7)"),
            (r"\overset{\circ}{U}", "U\u{30a}"),
            (r"\begin{pmatrix} 1 & & 2 \\ 3 & 4 & 5 \end{pmatrix}", "(1,, 2; 3, 4, 5)"),
        ],
    );
    assert_all(
        from_mathml,
        &[
            ("<mn>4</mn><mo>&it;</mo><mn>5</mn><mo>&it;</mo><mi>x</mi>", "4 ⋅ 5x"),
            ("<mn>4</mn><mo>&it;</mo><mfrac><mn>1</mn><mn>2</mn></mfrac>", "4 ⋅ (1/2)"),
            ("<menclose notation=radical><mi>x</mi></menclose>", "√x"),
        ],
    );
}

#[test]
fn commands_of_plain_tex_and_common_packages_are_read() {
    assert_all(
        from_tex,
        &[
            (r"\pmatrix{a & b \cr c & d}", "(a, b; c, d)"),
            (r"\cases{1 & x \cr 0 & y}", "{1, x; 0, y}"),
            (r"\eqalign{a &= b \cr c &= d}", "a = b; c = d"),
            (r"\color[rgb]{1,0,0} x + \smash[b]{y} + \bbox[pink]{z}", "x + y + z"),
            (r"\norm{v} = \abs{t} + \nicefrac{1}{2}", "‖v‖ = |t| + 1/2"),
            (r"\rank A + \alpha\relax b", "rank A + αb"),
        ],
    );
}

#[test]
fn a_formula_keeps_the_commands_that_its_publisher_wrote() {
    let source = r"\boxed{\widetilde{xy}} + \textcolor{red}{z}";
    let formula = FormulaReader::default().tex(source, Inline).formula.unwrap();
    assert_eq!(formula.tex.as_deref(), Some(source));
}

#[test]
fn a_sign_between_words_keeps_its_spaces() {
    let width = |html| opened(html)[0].formula().unwrap().layout.get().unwrap().width;
    let difference =
        width(r"$$\text{a} + \text{b} + c$$") - width(r"$$\mathrm{a} + \mathrm{b} + c$$");
    assert!(difference.abs() < 0.1, "{difference}");
}

#[test]
fn what_cannot_be_parsed_stays_as_it_is_written() {
    assert_eq!(from_tex(r"a + \odd{x}"), r"a + \odd{x}");
    assert_eq!(
        in_text(r"So $\odd{x}$, \(\frac{1\) and $y^2$."),
        r"So $\odd{x}$, \(\frac{1\) and y²."
    );
}

#[test]
fn formulas_are_found_in_prose() {
    assert_all(
        in_text,
        &[
            (r"The $n$th of $x_1$, $f(x)$, \(y\) or $$ z^2 $$.", "The nth of x₁, f(x), y or z²."),
            (r"H$_2$O in 3$\times$4 cups of $ \pi $", "H₂O in 3×4 cups of π"),
            (r"$latex x^2&s=2$ costs $5, and $2n$ costs $10.", "x² costs $5, and 2n costs $10."),
            (r"If \(a^2\), then \(abc\) and \(\|v\|\).", "If a², then abc and ‖v‖."),
            (r"Both \(H(p\|q)\) and $\|ABx\|^2$.", "Both H(p‖q) and ‖ABx‖²."),
            (
                r"At $n^2$, $T=4$K in $>$5 runs, for $5+$10.",
                "At n², T = 4K in >5 runs, for $5+$10.",
            ),
        ],
    );
}

#[test]
fn prose_keeps_its_signs() {
    let texts = [
        "From $5 to $10, or US$5-US$10, or 5$ + 6$.",
        "Take 20$+5$ off, or $3+$4, or $5/$6.",
        "$HOME/$USER_NAME and $a_b = $c, ${a}_${b}, $(pwd)$(date), $x=$y, $a$b",
        "Set $FILE_NAME$ and echo $$ > pid; kill $$",
        "Rated $$ | Cafe | $$, $$ or $$$, $$ - $$",
        "DO $$ BEGIN SET x = 1; END $$",
        r"Cheap: $$. Expensive: $$$. \[update\] C:\(",
        r"See \[1\], \[2, 3\], \[^4\], \[a\] and \[C++\].",
        r"Match \(foo\), \(foo\|bar\), \(a\|b\), \(.*\), \([a-z]\) or \(ab\)*.",
        r"Run s/\(a\)\(b\)/\2\1/ on it.",
        r"In sed, \(ab\) is a group.",
        r"Both ^a$|^b$ and PS1='\[\e[0m\]$ '",
    ];
    assert_all(in_text, &texts.map(|text| (text, text)));
}

#[test]
fn displayed_formulas_are_typeset_in_blocks_of_their_own() {
    assert_all(
        outline,
        &[
            (r"So $$a^2$$ and \[b^2\].", "So | *a² | and | *b²."),
            (r"\begin{align*} a &= b \\<br> &= c \end{align*}", "*a = b\n= c"),
            (r"\begin{eqnarray*} a &=& b \\[2mm] c &<& d \\ \end{eqnarray*}", "*a = b\nc < d"),
            (r"$$\displaystyle a &= \scriptstyle b \\ \rm c &= d \tag{2}$$", "*a = b\nc = d, (2)"),
            (r"So $$a^2$$, and $$b^2$$ .5 more", "So | *a², | and | *b² | .5 more"),
            (r"$$a = b \\ c = d$$", "*a = b\nc = d"),
            (r"$$\begin{split} a &= b \tag{7} \end{split}$$", "*a = b, (7)"),
            ("<script type='math/tex; mode=display'>% <![CDATA[\na < b %]]></script>", "*a < b"),
            (
                r"<span class='math display'>\[abc\]</span><span class='math inline'>\pi</span>",
                "*abc | π",
            ),
            (
                r"<p><img class=latex alt='\displaystyle x^2'></p>Or <img class=latex alt='y'>",
                "*x² | Or y",
            ),
            (
                "<span class=katex-display><span class=katex><math><mi>x</mi></math></span></span>",
                "*x",
            ),
            (r"<h2>On $$x^2$$</h2><code>$$y^2$$</code>", "On x² | $$y^2$$"),
            (r"$$x = \text{東京}$$", "x = 東京"),
        ],
    );
}

#[test]
fn a_long_macro_that_writes_nothing_still_uses_up_the_allowance() {
    let mut macros = super::macros::Macros::default();
    macros.expand(&format!(r"\def\void#1{{{}}}", "#1".repeat(2000))).unwrap();
    let expanded = (0..100).filter_map(|_| macros.expand(r"\void{}")).count();
    assert!((1..20).contains(&expanded), "{expanded}");
}

#[test]
fn macros_and_labels_reach_later_formulas() {
    let html = r"<div hidden>$$\newcommand{\set}[1]{\mathbb #1} \def\Q{\set Q}
        \DeclareMathOperator{\tr}{tr}$$</div>
        <p>\begin{equation} \tr A \in \Q \label{eq:trace} \end{equation}
        <p>By \eqref{eq:trace} and $\eqref{later}$.";
    assert_eq!(outline(html), "*tr A ∈ ℚ, (1) | By (1) and (later).");
    assert_eq!(html_to_text(html), "tr A ∈ ℚ, (1)\nBy (1) and (later).");
    assert_eq!(html_to_text(r"One<br>$$a^2 +<br>b^2$$<br>Two"), "One\na² + b²\nTwo");
}

#[test]
fn variables_are_italic_and_only_opened_articles_are_typeset() {
    let body = Body { html: r"$$\sin x + \mathbf{v}$$".to_owned(), ..Body::default() };
    let blocks = page::blocks(&body);
    let Content::Text(TextRole::Formula, spans) = &blocks[0].content else { panic!("{blocks:?}") };
    let faces: Vec<_> =
        spans.iter().map(|it| (&*it.text, it.style.italic, it.style.bold)).collect();
    let upright = |text| (text, false, false);
    assert_eq!(faces, [upright("sin "), ("x", true, false), upright(" + "), ("v", false, true)]);
    assert!(blocks[0].formula().unwrap().layout.get().is_none());
}

#[test]
fn aligned_equations_line_up_at_their_signs() {
    let blocks = opened(r"$$\begin{aligned} a + b + c &= 1 \\ d &= 2 + e \end{aligned}$$");
    let shapes = &blocks[0].formula().unwrap().layout.get().unwrap().shapes;
    let place = |index: usize| match shapes[index] {
        FormulaShape::Glyph { id, x, .. } => (id, (x * 100.0).round() as i32),
        other => panic!("{other:?}"),
    };
    assert_eq!(place(5), place(8));
}

#[test]
fn lines_over_and_under_terms_are_rules() {
    let blocks = opened(r"$$\overline{ab} + \underline{cd}$$");
    let layout = blocks[0].formula().unwrap().layout.get().unwrap();
    let is_high = |shape: &FormulaShape| match shape {
        FormulaShape::Rule { y, .. } => Some(*y < layout.height / 2.0),
        _ => None,
    };
    assert_eq!(layout.shapes.iter().filter_map(is_high).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn only_layout_is_kept_of_mathml() {
    let markup = r#"<mi href="javascript:x" onclick=y>a<b>&lt;</b></mi><script>z</script>
        <mspace width="99999em"/>"#;
    let formula = FormulaReader::default().mathml(markup, Displayed).formula.unwrap();
    assert_eq!(formula.mathml, "<mi>a&#60;</mi><mspace></mspace>");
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
fn deep_and_endless_formulas_fall_back() {
    for opening in
        ["{", r"\sqrt", r"\sqrt{", r"\not", r"\hat", r"\left(", "x^{", r"\frac1", r"\bf "]
    {
        for depth in [5, 30, 330, 990, 5000] {
            let closing = if opening.ends_with('{') { "}" } else { "" };
            let source = format!("{} Q{}", opening.repeat(depth), closing.repeat(depth));
            assert!(outline(&format!(r"$$\alpha {source}$$")).contains('Q'), "{opening} {depth}");
        }
    }
    assert_eq!(from_mathml(&format!("{}w", "<mrow>".repeat(5_000))), "w");
    for source in [
        r"\def\a{\a\a}\a",
        r"\def\a{\a}\a",
        r"\def\a#1{#1#1}\a{\a{\a{\a{\a{\a{\a{\a{\a{\a x}}}}}}}}}",
    ] {
        assert_eq!(from_tex(source), source);
    }
}

#[test]
fn broken_formulas_keep_their_letters() {
    let pieces: Vec<_> =
        r"{ } ^ _ \ \frac \sqrt [ ] & é $ \text \begin \over 1 \tag % \\".split(' ').collect();
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..3000 {
        let damage: String = (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(from_tex(&format!("w {damage}")).contains('w'), "{damage}");
        assert!(in_text(&format!("w {damage}")).contains('w'), "{damage}");
    }
}

#[test]
fn adjacent_footnote_marks_stay_apart_in_plain_text() {
    let html = "<p>Tides<sup><a href=#a>2</a></sup><sup><a href=#b>3</a></sup> turn 10<sup>23</sup>\
                <p id=a>Neap<p id=b>Spring";
    assert_eq!(page::plain_text(&opened(html)), "Tides² ³ turn 10²³\n\nNeap\n\nSpring");
}
