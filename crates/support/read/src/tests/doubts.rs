//! Each check for doubt, with a file that it refuses. A `/` ends a line.

use super::read;
use itertools::Itertools;

const TOUR: &str = "a3 / c2 / a1 / b3 / d2 / b1 / c3 / d1 / b2 / d3 / c1 / a2";
const PAIRS: &str = "0,0 / 1,2 / 2,0 / 0,1 / 1,3 / 2,1 / 0,2 / 2,3 / 1,1 / 0,3 / 2,2 / 1,0";
const GRID: &str = "1 4 7 10 / 12 9 2 5 / 3 6 11 8";

#[test]
fn each_doubt_is_needed_by_its_file() {
    let cases = [
        ("0 6 8 1 / 7 9 2 11 / 5 3 10 4", "squares in order"),
        ("* 1 4 7 10 / * 12 9 2 5 / * 3 6 11 8", "the first column belongs"),
        ("a1 b3 ~~c5~~", "found \"~~\""),
        ("Spalte1, Zeile1 / 0 0 / 1 2", "a title, a header or a square"),
        ("step,x,y / 1,0,0 / 2,1,2", "found \"x\", \"y\""),
        ("TOUR / b2 (the end)", "line 13: cannot tell whether this line is a move"),
        ("a2 (oops) / TOUR", "line 1: cannot tell whether this line is a move"),
        (
            "1 1 / 2 3 / 3 1 / 1 2 / 2 4 / 3 2 / 1 3 / 1 1 oops / 3 4 / 2 2 / 1 4 / 3 3 / 2 1",
            "line 8: cannot tell whether this line is a move",
        ),
        ("1,1 / 2,3 / 3,1 / 1,2 / 2,4 / 3,2 / 1,3 / 3,4 here", "line 8: cannot tell whether 3,4"),
        ("3 4 (start) / 1 3 / 3 2 / 2 4", "line 1: cannot tell whether these numbers"),
        ("{col: 0, row: 0} / {col: 2, row: 1}", "row and col, in this order"),
        ("step,row,col / 1,1, / 2,3, / 3,1,", "line 2: found an empty cell"),
        ("1 4 7 10 / 12 9 2 5 / 3 6 11 8 this is the last row", "line 3: cannot tell whether"),
        (
            "Step 1: 0 0 the knight starts here / Step 2: 1 2 / Step 3: 2 0 / Step 4: 0 1",
            "line 1: cannot tell whether this row",
        ),
        ("| 1 | -- | 3 | / | -- | 4 | -- | / row | -- | -- | -- |", "line 3: cannot tell whether"),
        ("Q1 / Go to 0,0 now / Go to 1,2 oops", "line 2: cannot tell whether a second list"),
        ("GRID / GRID", "one grid or several"),
        ("1,0 4,0 7,0 10,0 / 12,0 9,0 2,0 5,0 / 3,0 6,0 11,0 8,0", "few of the steps"),
        ("1,0,4,0,7,0,10,0 / 12,0,9,0,2,0,5,0 / 3,0,6,0,11,0,8,0", "the commas are decimal"),
        ("1 0 0 / 2 1 2 / 3 2 0 / 4 0 1", "pairs or a grid"),
        ("a1 b3 c5 d3 / GRID", "the grid or the list"),
        ("GRID / 5 6 7", "no other row"),
        ("1 - 4 - 7 - 10 / 12 - 9 - 2 - 5 / 3 - 6 - 11 - 8", "the dashes are separators"),
        ("1 4 7 10 22 / 12 9 2 5 28 / 3 6 11 8 28", "the last column belongs"),
        ("Q1 / a3 (start) c2 a1 b3 d2", "whether q1 belongs"),
        ("TOUR / TOUR", "line 13: found several tours"),
        ("a1 b3 al d2 b1", "found \"al\""),
        ("a1 / b3 / c / d2 / b1", "line 3: found \"c\""),
        ("a1 / b3 / ｃ５ / d3", "line 3: found"),
        ("1,1 / 2%3", "line 2: found \"2%3\""),
        ("1 4 7 10 / 1$2 9 2 5 / 3 6 11 8", "line 2: found \"1$2\""),
        ("1 7 9 b3", "found the number 7"),
        ("a1 b3 5 d3", "found the number 5"),
        ("PAIRS / -1,2", "line 13: found -1"),
        ("PAIRS / 2,-2", "line 13: found 2,-2"),
        ("TOUR / a0", "line 13: found \"a0\""),
        ("a1 b3 c5 dl", "found \"dl\""),
        ("a1 b3 c5 oops h8", "found \"oops\""),
        ("First: a3 / c2 / a1 / b3", "line 1: cannot tell whether a3"),
        ("B2 / TOUR", "line 1: cannot tell whether b2"),
        ("TOUR / E2", "line 13: cannot tell whether e2"),
        ("Q1 / a3 / c2 / a1 / b3 / d2", "line 1: cannot tell whether q1"),
        ("a1 3 / a2 12 / a3 1", "found the number 3"),
        ("r1c1 r2c3 r3c1", "found \"r1c1\""),
    ];
    let wrong = cases.into_iter().filter_map(|(file, cause)| {
        let text = file.replace("TOUR", TOUR).replace("PAIRS", PAIRS).replace("GRID", GRID);
        let result = read(&text.replace(" / ", "\n"), None).map(|walk| walk.notes);
        (!result.as_ref().is_err_and(|error| error.contains(cause))).then_some((file, result))
    });
    assert!(wrong.clone().next().is_none(), "{}", wrong.map(|it| format!("{it:?}")).join("\n"));
}

#[test]
fn a_table_line_between_digits_is_no_slip() {
    let grid = GRID.replace(" / ", "\n");
    let squares = |text: &str| read(text, None).unwrap().squares();
    assert_eq!(squares(&grid.replace(' ', "┆")), squares(&grid));
}
