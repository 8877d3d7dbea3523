//! The rasteriser draws what a scene says, whatever it showed before.

use proptest::prelude::*;
use sakusen::play::scene::{Align, Colour, Label, Outline, Pen, Point, Rect, Scene, Shape};
use sakusen::tools::gif::{Font, Raster};

use crate::render::font;

const BLACK: Colour = Colour::hex(0);
const SIDE: u16 = 100;

fn drawn(shapes: &[Shape]) -> Raster {
    let mut raster = Raster::new(SIDE, 1.0);
    raster.show(scene(shapes), &font());
    raster
}

fn scene(shapes: &[Shape]) -> Scene {
    Scene { shapes: shapes.to_vec(), ..Scene::new(SIDE.into(), SIDE.into(), Colour::WHITE) }
}

/// The area that black shapes cover, in pixels.
fn ink(shape: Shape) -> f32 {
    drawn(&[shape]).pixels().iter().map(|pixel| 1.0 - f32::from(pixel[0]) / 255.0).sum()
}

/// The first and last columns that hold any ink.
fn inked_columns(shape: Shape) -> (usize, usize) {
    let raster = drawn(&[shape]);
    let inked = raster.pixels().iter().enumerate().filter(|(_, pixel)| pixel[0] < 255);
    let columns: Vec<_> = inked.map(|(index, _)| index % usize::from(SIDE)).collect();
    (*columns.iter().min().unwrap(), *columns.iter().max().unwrap())
}

fn label(text: &str) -> Label {
    Label::new(text, Point::new(50.0, 50.0), 20.0, BLACK)
}

fn written(text: &str) -> Vec<[u8; 3]> {
    drawn(&[Shape::Label(label(text))]).pixels().to_vec()
}

#[test]
fn shapes_cover_the_area_that_geometry_gives() {
    use std::f32::consts::PI;
    let at = Point::new;
    let square = Rect::new(20.0, 20.0, 60.0, 60.0);
    let line = || Outline::Polyline(vec![at(10.0, 50.0), at(85.0, 50.0)]);
    let triangle = vec![at(10.0, 10.0), at(90.0, 10.0), at(10.0, 70.0)];
    let cases = [
        (Shape::Fill(square.into(), BLACK), 3600.0),
        (Shape::Fill(square.into(), BLACK.faded(0.25)), 900.0),
        (Shape::Fill(square.rounded(20.0), BLACK), 3600.0 - (4.0 - PI) * 400.0),
        (Shape::Fill(Outline::Circle(at(50.0, 50.0), 30.0), BLACK), PI * 900.0),
        (Shape::Fill(Outline::Circle(at(0.0, 100.0), 40.0), BLACK), PI * 400.0),
        (Shape::Fill(Outline::Polygon(triangle), BLACK), 2400.0),
        (Shape::Stroke(Outline::Circle(at(50.0, 50.0), 30.0), Pen::solid(BLACK, 4.0)), PI * 240.0),
        (Shape::Stroke(line(), Pen::solid(BLACK, 8.0)), 600.0 + PI * 16.0),
        (Shape::Stroke(line(), Pen::dashed(BLACK, 8.0, 10.0, 20.0)), 3.0 * (80.0 + PI * 16.0)),
        (Shape::Stroke(line(), Pen::dotted(BLACK, 12.0, 20.0)), 4.0 * (2.4 + PI * 36.0)),
    ];
    for (shape, area) in cases {
        let covered = ink(shape.clone());
        assert!((covered / area - 1.0).abs() < 0.02, "{shape:?} covers {covered}, not {area}");
    }
}

#[test]
fn a_label_stands_at_its_point_by_its_alignment() {
    for (align, left) in [(Align::Left, 50), (Align::Centre, 30), (Align::Right, 10)] {
        let (first, last) = inked_columns(Shape::Label(label("國國").aligned(align)));
        assert!((left..left + 3).contains(&first) && (left + 37..left + 40).contains(&last));
    }
}

#[test]
fn text_too_wide_is_made_smaller_and_then_cut_short() {
    let fitted =
        |text: &str| label(text).within(80.0).fitted(|text| 20.0 * text.chars().count() as f32);
    assert_eq!(fitted("飛び最速"), ("飛び最速".into(), 20.0));
    assert_eq!(fitted("飛び最速改"), ("飛び最速改".into(), 16.0));
    assert_eq!(fitted("飛び最速その二"), ("飛び最速…".into(), 16.0));
    assert_eq!(fitted("一\n二"), ("一 二".into(), 20.0));
    let (first, last) = inked_columns(Shape::Label(label(&"長".repeat(100_000)).within(80.0)));
    assert!(first >= 10 && last < 90);
}

#[test]
fn the_font_has_every_character_of_shift_jis_and_rarer_name_kanji() {
    let font = font();
    let pairs = (0x81..=0xfc).flat_map(|lead| (0x40..=0xfc).map(move |trail| [lead, trail]));
    let decode = |pair: [u8; 2]| {
        encoding_rs::SHIFT_JIS
            .decode_without_bom_handling_and_without_replacement(&pair)
            .map(String::from)
    };
    let private_use = '\u{e000}'..='\u{f8ff}';
    let text: String = pairs.filter_map(decode).chain(["𠮷髙﨑𠀋鷗剝−≥é".into()]).collect();
    let wanted: Vec<_> =
        text.chars().filter(|c| !c.is_control() && !private_use.contains(c)).collect();
    assert!(wanted.len() > 7000);
    assert_eq!(wanted.into_iter().filter(|c| !font.has(*c)).collect::<String>(), "");
}

#[test]
fn a_character_outside_the_font_is_a_hollow_box() {
    let boxed = written("😀");
    assert_eq!(boxed, written("🌸"));
    assert_ne!(boxed, written("𠮷"));
    assert_eq!((boxed[50 * 100 + 43], boxed[50 * 100 + 50]), ([0; 3], [255; 3]));
}

#[test]
fn a_variation_selector_draws_nothing() {
    assert_eq!(written("葛\u{e0100}城"), written("葛城"));
}

#[test]
fn a_font_that_is_cut_short_or_no_font_is_refused() {
    for length in [0, 100, crate::render::FONT.len() / 2, crate::render::FONT.len() - 100] {
        assert!(Font::new(&crate::render::FONT[..length]).is_err(), "{length} bytes");
    }
    assert!(Font::new(&b"<!doctype html><title>Not found</title>"[..]).is_err());
}

fn any_shape() -> impl Strategy<Value = Shape> {
    let point = || (-30.0f32..130.0, -30.0f32..130.0).prop_map(|(x, y)| Point::new(x, y));
    let outline = prop_oneof![
        (point(), point(), 0.0f32..20.0)
            .prop_map(|(a, b, radius)| Rect::between(a, b).rounded(radius)),
        (point(), 0.0f32..40.0).prop_map(|(centre, radius)| Outline::Circle(centre, radius)),
        prop::collection::vec(point(), 0..5).prop_map(Outline::Polyline),
        prop::collection::vec(point(), 0..5).prop_map(Outline::Polygon),
    ];
    (outline, point(), any::<([u8; 3], u8)>(), 0..4).prop_map(
        |(outline, at, (rgb, alpha), kind)| {
            let colour = Colour { rgb, alpha };
            match kind {
                0 => Shape::Fill(outline, colour),
                1 => Shape::Stroke(outline, Pen::solid(colour, 3.0)),
                2 => Shape::Stroke(outline, Pen::dotted(colour, 3.0, 7.0)),
                _ => Shape::Label(Label::new("桜 12", at, 18.0, colour)),
            }
        },
    )
}

proptest! {
    #![proptest_config(crate::render::seeded(64))]

    /// The scenes pick from one pool, so shapes stay, go, repeat and change places.
    #[test]
    fn redrawing_what_changed_equals_drawing_afresh(
        pool in prop::collection::vec(any_shape(), 8),
        scenes in prop::collection::vec(prop::collection::vec(0..8usize, 0..10), 5),
    ) {
        let mut raster = Raster::new(SIDE, 1.0);
        for picks in scenes {
            let shapes: Vec<_> = picks.iter().map(|&pick| pool[pick].clone()).collect();
            raster.show(scene(&shapes), &font());
            prop_assert!(raster.pixels() == drawn(&shapes).pixels());
        }
    }
}
