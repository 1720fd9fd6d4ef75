//! `clew scan`, and a picture as another subcommand's input.

use assert_cmd::Command;
use image::ImageFormat;
use serde_json::{Value, json};

use crate::drawing::{Drawing, file};
use crate::{ASKEW, ENTRIES, PUZZLE, with_entries};

fn clew(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_clew"))
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn photo() -> Vec<u8> {
    file(&Drawing::printed(PUZZLE).handwriting(ENTRIES).photographed(ASKEW), ImageFormat::Jpeg)
}

#[test]
fn scan_reads_each_picture_and_goes_on_past_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let [good, bad] =
        ["good.jpg", "bad.jpg"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&good, photo()).unwrap();
    std::fs::write(&bad, &photo()[..30]).unwrap();

    let (status, out, err) = clew(&["scan", "--json", &bad, &good], "");
    assert!(status == 2 && err.contains("bad.jpg: the file is damaged"), "{err}");
    let record: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        [&record["file"], &record["puzzle"], &record["board"]],
        [&good, PUZZLE, &with_entries()]
    );
    assert!(record["doubtful"].as_array().unwrap().contains(&json!({"row": 9, "column": 2})));
    assert_eq!(record["mended"], json!([]));

    let (status, out, err) = clew(&["scan", "-"], photo());
    assert_eq!((status, out.trim()), (0, PUZZLE));
    assert!(err.contains("18 handwritten or coloured digits are left out"), "{err}");
}

#[test]
fn another_subcommand_takes_a_picture_and_a_title_is_not_taken_for_one() {
    let (status, out, _) = clew(&["solve", "--to", "line"], photo());
    assert_eq!((status, &out[..9]), (0, "534678912"));
    for title in ["BMX weekly", "P1 puzzles", "DDS monthly"] {
        assert_eq!(clew(&["convert"], format!("{title}\n{PUZZLE}\n")).1.trim(), PUZZLE);
    }
}
