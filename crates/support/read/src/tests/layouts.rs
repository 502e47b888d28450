//! One tour in many layouts, and what must be refused as ambiguous.

use super::read;
use itertools::Itertools;
use knight_core::notation::Notation::Algebraic;

const SQUARES: [&str; 12] =
    ["a3", "c2", "a1", "b3", "d2", "b1", "c3", "d1", "b2", "d3", "c1", "a2"];
const GRID: [[u32; 4]; 3] = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];

#[track_caller]
fn assert_is_the_tour(text: &str, board: Option<&str>) {
    let walk = read(text, board).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
    let names = walk.squares().into_iter().flatten().map(|at| Algebraic.show(walk.board, at));
    assert!(walk.is_tour && walk.area() == 12 && names.eq(SQUARES), "{text}");
}

fn list(show: impl Fn(usize, &str) -> String, between: &str) -> String {
    SQUARES.iter().enumerate().map(|(index, square)| show(index + 1, square)).join(between)
}

fn pairs(before: impl Fn(usize) -> String, between: &str) -> String {
    let pair = |square: &[u8]| (b'4' - square[1], square[0] - b'`');
    list(|n, square| format!("{}{:?}", before(n), pair(square.as_bytes())), between)
}

fn grid(
    show: impl Fn(u32) -> String,
    between: &str,
    row: impl Fn(usize, String) -> String,
) -> String {
    (1..).zip(GRID).map(|(label, numbers)| row(label, numbers.map(&show).join(between))).collect()
}

fn lines(show: impl Fn(u32) -> String, between: &str) -> String {
    grid(show, between, |_, row| row + "\n")
}

fn plain(number: u32) -> String {
    number.to_string()
}

fn layouts() -> Vec<String> {
    let separators =
        [" ", "\n", "\r", ",", ", ", "-", " - ", "->", " => ", " → ", "–", ";", "\u{a0}"];
    let mut texts = separators.map(|between| SQUARES.join(between)).to_vec();
    texts.extend([
        SQUARES.join("\r\n").to_uppercase(),
        format!("{SQUARES:?}"),
        format!("{SQUARES:#?}"),
        format!("Tour: {}.", SQUARES.join(" ")),
        list(|_, square| format!("‘{square}’"), "、"),
        list(|_, square| format!("({square})"), ""),
        list(|_, square| format!("N{square}"), " "),
        list(|n, square| format!("{n}. {square}"), "\n"),
        list(|n, square| format!("{n}.{square}"), " "),
        list(|n, square| format!("{}) {square}", n - 1), " "),
        list(|n, square| format!("{square},{n}"), "\n"),
        list(|n, square| format!("{n}\n{square}"), "\n"),
        list(|n, square| format!("Move {n}: {square}"), "\n"),
        SQUARES.iter().tuple_windows().map(|(from, to)| format!("{from}-{to}")).join(", "),
        format!("{GRID:?}"),
        format!("{GRID:#?}"),
        format!("{{\"tour\": {GRID:?}}}"),
        format!("[{}]", lines(plain, " ")),
        lines(|n| format!("{:2}", n - 1), " "),
        lines(|n| format!("{n:03}"), "\t"),
        lines(|n| format!("\"{n}\""), ";"),
        lines(|n| format!("{n}.0"), ","),
        lines(|n| format!("[{n:2}]"), ""),
        lines(plain, "-"),
        grid(plain, ",", |_, row| format!("{row},,\r\n,,,,,\r\n")),
        grid(plain, " | ", |_, row| format!("+---+---+\n| {row} |\n")),
        grid(plain, "│", |_, row| format!("├──┼──┤\n│{row}│\n")),
        grid(plain, " ", |label, row| format!("{label} {row} {label}\n")),
        grid(plain, " ", |label, row| format!("{} | {row}\n", 4 - label)) + "    a b c d\n",
        ",0,1,2,3\n".to_string() + &grid(plain, ",", |label, row| format!("{},{row}\n", label - 1)),
        format!("1 2 3 4\n{}1 2 3 4", lines(plain, " ")),
        format!("Tour: {}", lines(plain, " ")),
        format!("array({GRID:?}, dtype=int32)"),
        list(|n, square| format!("Step{n}: {square}"), "\n"),
        "|a|b|c|d|\n|-|-|-|-|\n".to_string() + &grid(plain, "|", |_, row| format!("|{row}|\n")),
        "Unnamed: 0,0,1,2,3\n".to_string()
            + &grid(plain, ",", |label, row| format!("{label},{row}\n")),
        lines(plain, " ") + "Time: 12 ms\nNodes: 100 200 300",
        grid(plain, " ", |label, row| format!("Row {label}: {row}\n")),
        grid(plain, ", ", |_, row| format!("- [{row}]\n")),
        lines(|n| format!("{:e}", f64::from(n)), " "),
        list(|n, square| format!("{n}th move: ♞{square}"), "\n"),
        list(|n, square| format!("{n}번째 이동: {square}"), "\n"),
        format!("2031-03-09T08:15:42Z {}", pairs(|_| String::new(), " ")),
        format!("[08:15] route: {}\n9/3/2031 8:15:43", pairs(|_| String::new(), " ")),
        pairs(|n| format!("2031-03-09 08:15:{n:02},120 INFO "), "\n"),
        format!("-- -- -- --\n{}-- -- -- --", lines(plain, " ")),
        "|0|1|2|3|\n|--|--|--|--|\n".to_string() + &grid(plain, "|", |_, row| format!("|{row}|\n")),
        format!("Start: {}", SQUARES.join("\n")),
        format!("{}\n{}", SQUARES.join(" "), lines(plain, " ")),
        grid(plain, " ", |label, row| format!("[0.00{label}s] {row}\n")),
        grid(plain, ", ", |_, row| format!("INFO:tour.py:31:[{row}]\n")),
        pairs(|_| String::new(), ";").replace('(', "Pos(row=").replace(", ", ", col="),
        pairs(|_| String::new(), "\n")
            .replace('(', "{x: ")
            .replace(", ", ", y: ")
            .replace(')', "}"),
        lines(|n| format!("np.int64({n})"), ", "),
        grid(plain, " ", |label, row| format!("2031-03-09 08:15:0{label} INFO - {row}\n")),
        "[,1] [,2] [,3] [,4]\n".to_string()
            + &grid(plain, " ", |label, row| format!("[{label},] {row}\n")),
        format!("{}\na2 is the end", SQUARES.join("\n")),
        list(|n, square| format!("{n},{square},{}", n % 3 + 2), "\n"),
    ]);
    texts
}

#[test]
fn every_layout_gives_the_same_tour() {
    for text in layouts() {
        assert_is_the_tour(&text, None);
    }
}

#[test]
fn a_title_may_stand_above_either() {
    let titles = [
        "Knight's tour",
        "A 3x4 tour (from a3",
        "Tour 1",
        "1",
        "3 4",
        "Found 2026-12-25",
        "기사의 여행",
        "# Tour a3-a2\n\nby Euler, 1759",
        "sep=;",
        "Exported,2026-12-25\nSource,Euler",
        "Tour1",
        "Sheet1",
        "Board 3 x 4, start 1 1",
    ];
    let bodies = [SQUARES.join("\n"), SQUARES.join(" "), lines(plain, " "), format!("{GRID:?}")];
    for (title, body) in titles.iter().cartesian_product(&bodies) {
        assert_is_the_tour(&format!("{title}\n{body}"), None);
    }
}

#[test]
fn the_board_can_be_given() {
    assert_is_the_tour(&GRID.as_flattened().iter().join(" "), Some("3x4"));
    for (text, board) in [(&SQUARES.join(" ")[..], "4x4"), ("a1 zz99", "99x702")] {
        let walk = read(text, Some(board)).unwrap();
        assert!(walk.board.to_string() == board && !walk.is_tour);
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let tidy = lines(plain, " ");
    let cases = [
        ("", None, "found nothing"),
        ("just\nwords", None, "line 1: found \"just\""),
        ("\0\0\0", None, "binary data"),
        ("0 1 2", None, "give its shape with --board"),
        ("1 4 7 10 12 9 2 5 3 6 11 8", None, "give its shape with --board"),
        ("1 4 7 10 12", Some("3x4"), "found 1x5 numbers, expected the 3x4 board"),
        (&tidy, Some("4x3"), "found 3x4 numbers, expected the 4x3 board"),
        (&tidy.replace("9 ", ""), None, "line 2: found a row of 3, expected 4"),
        (&tidy.replace("4 ", ""), None, "line 1: found a row of 3, expected 4"),
        (&tidy.replace("4", "four"), None, "line 1: found \"four\""),
        (&tidy.replace("9", "-9"), None, "line 2: found \"-9\""),
        (&tidy.replace("\n3", "\n-3"), None, "line 3: found \"-3\""),
        (&tidy.replace("9", "9.5"), None, "line 2: found \"9.5\""),
        (&tidy.replace("9", "99999999999"), None, "line 2: found \"99999999999\""),
        (&tidy.replace("9", "a"), None, "line 2: found \"a\""),
        (&tidy.replacen("1", "#DIV/0!", 1), None, "line 1: found \"#DIV/0!\""),
        (&tidy.repeat(2), None, "one grid or several"),
        ("1 7 9 2\n8 10 3 12\n6 4 11 5", None, "squares in order"),
        ("(0,0) (0,1) (0,2) (0,3)", None, "ROW,COL"),
        ("(0,0) (1,2) (2,0) (-1,1) (0,1) (1,3)", None, "found -1,1, expected a square"),
        ("NaN,0\n1,2\n2,0\n0,1", None, "line 1: found \"NaN\""),
        ("a1 b3 ... c5", None, "line 1: found \"...\""),
        ("a1-b3 b3-c5\nc4-d6 d6-e4 e4-f2", None, "line 2: found a move from c4, expected c5"),
        (&format!("{tidy}\nor\n{tidy}"), None, "one grid or several"),
        (&format!("{0}\n{0}", SQUARES.join(" ")), None, "line 2: found several tours"),
        (&format!("a1 b3 c5 d3 e1 f3 d4 c2\n{tidy}"), None, "the grid or the list"),
        (&tidy.replace("10", "1O"), None, "line 1: found \"1O\""),
        (&format!("{tidy}0 0 0"), None, "line 4: found a row of 3"),
        (&tidy.replace("9", "+ 9"), None, "expected 5 cells as on line 2"),
        (&grid(plain, " ", |_, row| format!("- {row}\n")), None, "whether the first column"),
        ("a1 b3\nc5 d?", None, "line 2: found \"d\""),
        ("a1 b3\nc5 d\ne4", None, "line 2: found \"d\""),
        ("a1 b3 c5", Some("4x4"), "found c5, expected a square of the 4x4 board"),
        ("a1\nzz99", None, "line 2: found zz99, expected a smaller board"),
        ("a1 zzzz99999", None, "at most 100000000"),
        (
            &format!("Blocked: {}", SQUARES.join("\n")),
            None,
            "line 1: cannot tell whether a3 belongs",
        ),
        (&format!("Tour: b1 oops {}", SQUARES.join(" ")), None, "line 1: found \"oops\""),
        ("0 6 8 1 7 9 2 11 5 3 10 4", None, "give its shape with --board"),
        ("0 6 8 1 7 9 2 11 5 3 10 4", Some("3x4"), "squares in order"),
        ("1 4 7 10\n12 X 2 5\n. X 11 8", None, "line 3: found \".\", and elsewhere \"X\""),
        ("# # #\n# # #", None, "only holes"),
        ("Tour: a3 c2 a1 ...", None, "found \"...\""),
        ("[[[[[[[[[1]]]]]]]]]", None, "deeply nested"),
    ];
    let results =
        cases.map(|(text, board, cause)| (text, cause, read(text, board).map(|walk| walk.notes)));
    let wrong = results
        .iter()
        .filter(|(_, cause, result)| !result.as_ref().is_err_and(|e| e.contains(cause)));
    let wrong = wrong.map(|it| format!("{it:?}\n")).join("");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn garbled_layouts_get_a_sound_verdict_or_a_refusal() {
    let mut random = fastrand::Rng::with_seed(5);
    for (text, _) in layouts().into_iter().cartesian_product(0..20) {
        let mut data = text.into_bytes();
        let at = random.usize(..data.len());
        data[at] = *random.choice(b"019 \n-.az[]\xff").unwrap();
        let Ok(walk) = crate::tour::read(&data[..], None, false) else { continue };
        let path = walk.squares().into_iter().flatten().collect_vec();
        let covers = path.len() == walk.area()
            && path.iter().all_unique()
            && path.iter().tuple_windows().all(|(from, &to)| from.attacks(to));
        assert_eq!(walk.covers_board, covers, "{}", String::from_utf8_lossy(&data));
    }
}
