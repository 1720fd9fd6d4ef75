//! The picture reader, on pictures that are drawn here.
#![cfg(feature = "command")]
#![allow(clippy::unwrap_used)]

mod command;
mod drawing;

use clew::picture::{Corners, Picture, Scan, ScanError, ScanErrorKind};
use drawing::{BLACK, BLUE, Drawing, WHITE, file};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use imageproc::noise::gaussian_noise;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Right, but for the 1 in r9c2.
const ENTRIES: &str =
    "..4....12..2....4.1...42........142..2............4...........42.........1.2..1..";
const ASKEW: Corners = [[260.0, 130.0], [770.0, 170.0], [830.0, 700.0], [170.0, 660.0]];

fn picture(pixels: &RgbImage) -> Picture {
    let rgba = DynamicImage::from(pixels.clone()).into_rgba8();
    Picture::from_rgba(rgba.width(), rgba.height(), &rgba).unwrap()
}

fn scan(pixels: &RgbImage) -> Result<Scan, ScanError> {
    picture(pixels).scan()
}

fn with_entries() -> String {
    PUZZLE.chars().zip(ENTRIES.chars()).map(|(clue, entry)| clue.max(entry)).collect()
}

fn lines(scan: &Scan) -> (String, String) {
    (scan.puzzle().to_string(), scan.board().to_string())
}

fn are_close(one: Corners, other: Corners) -> bool {
    one.as_flattened()
        .iter()
        .zip(other.as_flattened())
        .all(|(one, other)| (one - other).abs() < 4.0)
}

#[test]
fn a_photo_is_read_whichever_way_up_it_is() {
    let drawing = Drawing::printed(PUZZLE);
    let diamond = [[480.0, 60.0], [840.0, 380.0], [520.0, 740.0], [160.0, 420.0]];
    for mut corners in [ASKEW, diamond] {
        for _ in 0..4 {
            corners.rotate_left(1);
            let scan = scan(&drawing.photographed(corners)).unwrap();
            assert_eq!(lines(&scan), (PUZZLE.into(), PUZZLE.into()), "{corners:?}");
            assert!(are_close(scan.corners(), corners), "{:?}", scan.corners());
            assert!(scan.mended().is_empty());
        }
    }
}

#[test]
fn handwriting_is_no_clue_and_a_wrong_digit_is_kept_and_marked() {
    let scan = scan(&Drawing::printed(PUZZLE).handwriting(ENTRIES).photographed(ASKEW)).unwrap();
    assert_eq!(lines(&scan), (PUZZLE.into(), with_entries()));
    assert!(scan.doubtful().contains(clew::Cell::at(8, 1).unwrap()));
}

#[test]
fn a_screenshots_coloured_digits_are_entries_and_its_notes_are_nothing() {
    let (night, slate, pale) = (Rgb([18, 20, 26]), Rgb([44, 48, 58]), Rgb([225; 3]));
    let themes = [
        (Drawing::new(9, 0.0, WHITE).lines(Rgb([200; 3])), BLACK, BLUE),
        (Drawing::new(9, 2.0, night).lines(Rgb([90; 3])), pale, Rgb([90, 160, 255])),
        (Drawing::new(9, 0.3, night).tiles(slate), pale, Rgb([250, 180, 60])),
    ];
    for (ground, clue, entry) in themes {
        let drawing = ground
            .digits(PUZZLE, clue)
            .digits(ENTRIES, entry)
            .notes(&with_entries(), Rgb([130; 3]));
        assert_eq!(
            lines(&scan(&drawing.pixels).unwrap()),
            (PUZZLE.into(), with_entries()),
            "{entry:?}"
        );
    }
}

#[test]
fn a_digit_as_bright_as_its_cell_is_read_by_its_colour() {
    let mut drawing = Drawing::new(9, 1.0, WHITE);
    drawing.fill((2.0, 0.0), (1.0, 1.0), Rgb([30, 190, 30]));
    let drawing = drawing.lines(BLACK).digits(PUZZLE, BLACK).digits("..4", Rgb([144; 3]));
    assert_eq!(scan(&drawing.pixels).unwrap().board().get(0, 2), Some(4));
}

#[test]
fn a_clear_misprint_is_not_mended() {
    let misprinted = PUZZLE.replacen('5', "1", 1);
    assert_eq!(
        scan(&Drawing::printed(&misprinted).pixels).unwrap().puzzle().to_string(),
        misprinted
    );
}

#[test]
fn the_larger_of_two_grids_is_read() {
    let solution = clew::solve(&PUZZLE.parse().unwrap()).solution().unwrap().to_string();
    let mut page = RgbImage::from_pixel(1100, 700, WHITE);
    imageops::overlay(
        &mut page,
        &imageops::thumbnail(&Drawing::printed(&solution).pixels, 400, 400),
        0,
        0,
    );
    imageops::overlay(&mut page, &Drawing::printed(PUZZLE).pixels, 420, 20);
    assert_eq!(scan(&page).unwrap().board().to_string(), PUZZLE);
}

#[test]
fn rough_corners_snap_to_the_grid_and_crossed_ones_are_refused() {
    let photo = picture(&Drawing::printed(PUZZLE).photographed(ASKEW));
    let rough = [[268.0, 124.0], [762.0, 177.0], [838.0, 706.0], [176.0, 652.0]];
    let scan = photo.scan_at(rough).unwrap();
    assert!(scan.puzzle().to_string() == PUZZLE && are_close(scan.corners(), ASKEW));

    let straight = photo.straightened(ASKEW, 450).unwrap();
    let again = Picture::from_rgba(450, 450, &straight).unwrap().scan().unwrap();
    assert!(are_close(again.corners(), [[0.0, 0.0], [450.0, 0.0], [450.0, 450.0], [0.0, 450.0]]));

    let [a, b, c, d] = ASKEW;
    for bad in [
        [a, c, b, d],
        [d, c, b, a],
        [a; 4],
        [a, b, c, [f32::NAN; 2]],
        [a, b, [f32::INFINITY; 2], d],
    ] {
        assert_eq!(photo.scan_at(bad).unwrap_err().kind(), ScanErrorKind::BadCorners, "{bad:?}");
    }
    let far_away = ASKEW.map(|[x, y]| [x - 9000.0, y + 9000.0]);
    assert!(photo.scan_at(far_away).unwrap().board().is_blank());
}

#[test]
fn another_size_is_refused_by_name() {
    for side in [4, 6, 12, 16] {
        let digits: String = "1..3.2...4.".chars().cycle().take(side * side).collect();
        let drawing = Drawing::printed(&digits);
        for pixels in [drawing.photographed(ASKEW), drawing.pixels] {
            let message = scan(&pixels).expect_err(&digits).to_string();
            assert!(message.contains(&format!("{side}×{side}")), "{side}: {message}");
        }
    }
}

#[test]
fn cages_are_refused_with_clues_or_without() {
    for clues in [PUZZLE, &".".repeat(81)] {
        assert_eq!(
            scan(&Drawing::printed(clues).cages().pixels).unwrap_err().kind(),
            ScanErrorKind::Cages
        );
    }
}

#[test]
fn a_picture_with_no_puzzle_is_refused() {
    let grey = |width, height| RgbImage::from_pixel(width, height, Rgb([128; 3]));
    let pictures = [
        grey(1, 1),
        grey(5000, 1),
        grey(2, 3000),
        grey(800, 600),
        gaussian_noise(&grey(800, 600), 0.0, 40.0, 1),
        Drawing::printed(&".".repeat(81)).pixels,
    ];
    for (index, pixels) in pictures.iter().enumerate() {
        assert_eq!(scan(pixels).unwrap_err().kind(), ScanErrorKind::NoGrid, "{index}");
    }
}

#[test]
fn a_transparent_ground_counts_as_white() {
    let pixels = Drawing::printed(PUZZLE).pixels;
    let rgba = Vec::from_iter(pixels.pixels().flat_map(|colour| [0, 0, 0, 255 - colour.0[0]]));
    let scan = Picture::from_rgba(pixels.width(), pixels.height(), &rgba).unwrap().scan();
    assert_eq!(scan.unwrap().puzzle().to_string(), PUZZLE);
}

#[test]
fn each_file_format_is_decoded_and_a_bad_file_is_refused_by_its_cause() {
    let pixels = Drawing::printed(PUZZLE).pixels;
    let kind = |file: &[u8]| Picture::decode(file).unwrap_err().kind();
    for format in
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp]
    {
        let file = file(&pixels, format);
        assert!(clew::picture::is_picture(&file[..16]));
        assert_eq!(Picture::decode(&file).unwrap().scan().unwrap().puzzle().to_string(), PUZZLE);
        for length in [40, file.len() / 2] {
            assert_eq!(kind(&file[..length]), ScanErrorKind::Damaged, "{format:?}");
        }
    }
    assert_eq!(kind(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), ScanErrorKind::Heic);
    assert_eq!(kind(PUZZLE.as_bytes()), ScanErrorKind::Damaged);

    let mut huge = file(&pixels, ImageFormat::Bmp);
    huge[18..26].copy_from_slice([20_000_u32.to_le_bytes(); 2].as_flattened());
    assert_eq!(kind(&huge), ScanErrorKind::TooLarge);
    assert_eq!(Picture::from_rgba(9, 9, &[0; 8]).unwrap_err().kind(), ScanErrorKind::Damaged);
}
