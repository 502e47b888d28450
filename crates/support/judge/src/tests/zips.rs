use super::{folder_of, shown};
use crate::hand_in::folder::Folder;
use crate::hand_in::listing::Piece;
use std::io::Write;

const MAIN: &[u8] = b"int main() { getchar(); }";

fn zip(files: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for &(name, bytes) in files {
        let file = archive.new_file(rawzip::path::EntryPath::verbatim(name));
        let (mut entry, config) =
            file.compression_method(rawzip::CompressionMethod::DEFLATE).start().unwrap();
        let mut counter = config.wrap(std::io::sink());
        counter.write_all(bytes).unwrap();
        let (_, descriptor) = counter.finish().unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// The names of the files in a student's folder, or why a failure would get no mark.
fn read(files: &[(&str, &[u8])]) -> String {
    let folder = folder_of(&Vec::from_iter(files.iter().map(|&(name, _)| (name, ""))));
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let read = Folder::read(&[Piece::of_path(folder.path())], None, None);
    let whole = read.and_then(|it| it.check_whole(&[]).map(|()| it));
    whole.map_or_else(|stop| stop.to_string().replace('\\', "/"), |it| shown(it.programs()))
}

#[test]
fn a_zip_is_a_folder_and_no_name_leads_out() {
    let inner = zip(&[(b"b.c", b"")]);
    let odd = zip(&[
        (b"hw\\a.c", MAIN),
        (b"../../C:/up.c", b""),
        (b"\xb1\xe8.c", b""),
        (b"in.zip", &inner),
        (b"__MACOSX/a.c", b""),
    ]);
    assert_eq!(
        read(&[("z.zip", &odd)]),
        "z.zip/%B1%E8.c z.zip/C_/up.c z.zip/hw/a.c z.zip/in.zip/b.c"
    );
    assert_eq!(read(&[("a.c", MAIN), ("z.zip", &zip(&[(b"hw/a.c", MAIN)]))]), "a.c");
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let good = zip(&[(b"a.c", MAIN)]);
    let directory = good.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let changed = |offset: usize, bits: u8| {
        let mut bytes = good.clone();
        bytes[directory + offset] ^= bits;
        bytes
    };
    let deep = (0..21).fold(good.clone(), |inner, _| zip(&[(b"z.zip", &inner)]));
    for (bytes, cause) in [
        (good[..40].to_vec(), "z.zip is damaged"),
        (changed(8, 1), "z.zip is locked"),
        (changed(10, 1), "unpack z.zip into a new folder z"),
        (changed(16, 1), "z.zip/a.c is damaged"),
        (changed(24, 16), "z.zip/a.c is damaged"),
        (changed(27, 64), "over 16 MB of code and text"),
        (deep, "over 20 zips"),
    ] {
        let said = read(&[("b.c", MAIN), ("z.zip", &bytes)]);
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn no_failure_counts_beside_what_may_hold_code() {
    let code = b"n = int(input())";
    let document = zip(&[(b"word/document.xml", b"<w:p><w:t>n = in</w:t><w:t>put()</w:t></w:p>")]);
    let hiding: [(&str, &[u8]); 8] = [
        ("final.c.txt", b""),
        ("final.ipynb", b""),
        ("final.tar.gz", b""),
        ("final.cs", b""),
        ("final", code),
        ("final.docx", &document),
        ("onlinetext.html", b"<p>int main() {</p><p>cin &gt;&gt; n;}</p>"),
        ("out/final.py", code),
    ];
    for file in hiding {
        let said = read(&[("draft.c", MAIN), file]);
        assert!(said.starts_with(&format!("{} may hold the solution", file.0)), "{said}");
    }
    let harmless: [(&str, &[u8]); 5] = [
        ("README.md", b"main() reads from stdin (with scanf)."),
        ("input.txt", b"1\n8\n0 0\n7 0"),
        ("report.pdf", b"%PDF\0"),
        ("draft.c.txt", MAIN),
        ("draft.c", MAIN),
    ];
    assert_eq!(read(&harmless), "draft.c");
    assert_eq!(read(&[("hw.rar", b""), ("hw/a.c", MAIN)]), "hw/a.c");
}
