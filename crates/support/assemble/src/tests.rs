use super::assemble;

fn assembled(items: &str) -> Result<String, String> {
    assemble(&[items.to_owned()]).map_err(|error| error.to_string())
}

#[test]
fn an_enum_is_kept_with_what_it_derives() {
    let colour = "#[derive(Debug)]\nenum Colour {\n    Light,\n}\n";
    let text =
        assembled(&format!("{colour}enum Unused {{}}\nfn run() {{ Colour::Light }}")).unwrap();
    assert!(text.contains(colour) && !text.contains("Unused"), "{text}");
}

#[test]
fn pub_goes_from_items_and_fields_but_not_from_text() {
    let public = "pub struct Inn(pub(crate) u8);\npub fn run() { Inn(\"é pub \") } // a pub too";
    let text = assembled(public).unwrap();
    assert!(
        text.contains("\nstruct Inn(u8);\n\nfn run() { Inn(\"é pub \") } // a pub too"),
        "{text}"
    );
}

#[test]
fn what_cannot_be_followed_by_name_is_an_error() {
    for item in [
        "trait Piece {}",
        "static SIDE: u8 = 8;",
        "type Side = u8;",
        "macro_rules! say { () => {} }",
        "mod inner {}",
        "impl Default for Inn {}",
        "impl Inn { const SIDE: u8 = 8; }",
        "#[inline] fn other() {}",
        "use search::*;",
        "use search::solve as find;",
        "#[cfg(test)]",
    ] {
        let refusal = assembled(&format!("{item}\nfn run() {{}}"));
        assert_eq!(refusal, Err(format!("a submission cannot hold line 1: {item}")));
    }
    assert!(assembled("fn run() {}\nfn run() {}").unwrap_err().ends_with("two items named run"));
}
