use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, Pixel, Point};

use super::*;

fn bitmap(lit: impl IntoIterator<Item = (i32, i32)>) -> MeterBitmap {
    let mut bitmap = MeterBitmap::default();
    let Ok(()) = bitmap.draw_iter(lit.into_iter().map(|(x, y)| Pixel(Point::new(x, y), BinaryColor::On)));
    bitmap
}

/// In reading order, with each pixel once.
fn scatter(seed: u64) -> Vec<(i32, i32)> {
    let mut random = fastrand::Rng::with_seed(seed);
    everywhere().filter(|_| random.u8(..) < 40).collect()
}

pub fn noise(seed: u64) -> MeterBitmap {
    bitmap(scatter(seed))
}

fn everywhere() -> impl Iterator<Item = (i32, i32)> {
    (0..64).flat_map(|y| (0..128).map(move |x| (x, y)))
}

fn showing(fixture: &Fixture) -> Vec<(i32, i32)> {
    let wires = fixture.wires();
    everywhere().filter(|&(x, y)| wires.oled.as_ref().unwrap().shows(x as u32, y as u32)).collect()
}

fn show(fixture: &mut Fixture, lit: &[(i32, i32)]) {
    fixture.controls.set_bitmap(&bitmap(lit.iter().copied()));
    fixture.run(300);
}

#[test]
fn the_bytes_sent_decode_back_to_the_bitmap() {
    let mut fixture = Fixture::reference();
    for seed in 0..20 {
        show(&mut fixture, &scatter(seed));
        assert_eq!(showing(&fixture), scatter(seed));
    }
}

#[test]
fn drawing_is_clipped_and_can_erase() {
    let mut drawn = bitmap([(-1, 0), (0, -1), (128, 0), (0, 64), (i32::MAX, i32::MIN), (127, 63), (127, 62)]);
    let Ok(()) = drawn.draw_iter([Pixel(Point::new(127, 62), BinaryColor::Off)]);
    assert_eq!(Vec::from_iter(everywhere().filter(|&(x, y)| drawn.is_lit(x as u32, y as u32))), [(127, 63)]);
    assert!(!drawn.is_lit(128, 63) && !drawn.is_lit(127, 64));
}

#[test]
fn one_changed_pixel_sends_one_page_and_an_unchanged_bitmap_nothing() {
    let mut fixture = Fixture::reference();
    fixture.wires().oled.as_mut().unwrap().data_bytes = 0;
    show(&mut fixture, &[(5, 20)]);
    assert_eq!(fixture.wires().oled.as_ref().unwrap().data_bytes, 128);
    assert_eq!(showing(&fixture), [(5, 20)]);
    let before = fixture.wires().transfers;
    for _ in 0..20 {
        show(&mut fixture, &[(5, 20)]);
    }
    assert_eq!(fixture.wires().transfers, before);
}

#[test]
fn the_bitmap_gets_there_after_an_error_at_any_transfer() {
    for transfer in 1..=16 {
        let mut fixture = Fixture::started("[oled]");
        let before = fixture.wires().transfers;
        fixture.wires().failing_transfer = Some(before + transfer);
        fixture.controls.set_bitmap(&noise(1));
        assert_eq!(
            fixture.run(2000),
            [Event::Failed(Part::Oled, "bus error".into()), Event::Working(Part::Oled)]
        );
        assert_eq!(showing(&fixture), scatter(1));
    }
}

#[test]
fn a_display_replugged_unnoticed_lights_with_a_later_bitmap() {
    let mut fixture = Fixture::reference();
    show(&mut fixture, &[(0, 0)]);
    fixture.wires().oled = Some(Ssd1306::default());
    fixture.run(2000);
    show(&mut fixture, &[(0, 0), (9, 60)]);
    assert_eq!(showing(&fixture), [(0, 0), (9, 60)]);
}

#[test]
fn the_display_goes_dark_when_dropped() {
    let mut fixture = Fixture::reference();
    show(&mut fixture, &[(0, 0)]);
    fixture.parts.clear();
    assert_eq!(showing(&fixture), []);
}
