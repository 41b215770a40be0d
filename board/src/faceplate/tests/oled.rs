use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, Pixel, Point};

use super::*;

fn frame(lit: impl IntoIterator<Item = (i32, i32)>) -> MeterFrame {
    let mut frame = MeterFrame::default();
    let Ok(()) = frame.draw_iter(lit.into_iter().map(|(x, y)| Pixel(Point::new(x, y), BinaryColor::On)));
    frame
}

/// In reading order, with each pixel once.
fn scatter(seed: u64) -> Vec<(i32, i32)> {
    let mut random = fastrand::Rng::with_seed(seed);
    everywhere().filter(|_| random.u8(..) < 40).collect()
}

pub fn noise(seed: u64) -> MeterFrame {
    frame(scatter(seed))
}

fn everywhere() -> impl Iterator<Item = (i32, i32)> {
    (0..64).flat_map(|y| (0..128).map(move |x| (x, y)))
}

fn showing(bench: &Bench) -> Vec<(i32, i32)> {
    let wires = bench.wires();
    everywhere().filter(|&(x, y)| wires.oled.as_ref().unwrap().shows(x as u32, y as u32)).collect()
}

fn show(bench: &mut Bench, lit: &[(i32, i32)]) {
    bench.controls.set_frame(&frame(lit.iter().copied()));
    bench.run(300);
}

#[test]
fn the_bytes_sent_decode_back_to_the_frame() {
    let mut bench = Bench::reference();
    for seed in 0..20 {
        show(&mut bench, &scatter(seed));
        assert_eq!(showing(&bench), scatter(seed));
    }
}

#[test]
fn drawing_is_clipped_and_can_erase() {
    let mut drawn = frame([(-1, 0), (0, -1), (128, 0), (0, 64), (i32::MAX, i32::MIN), (127, 63), (127, 62)]);
    let Ok(()) = drawn.draw_iter([Pixel(Point::new(127, 62), BinaryColor::Off)]);
    assert_eq!(Vec::from_iter(everywhere().filter(|&(x, y)| drawn.is_lit(x as u32, y as u32))), [(127, 63)]);
    assert!(!drawn.is_lit(128, 63) && !drawn.is_lit(127, 64));
}

#[test]
fn one_changed_pixel_sends_one_page_and_an_unchanged_frame_nothing() {
    let mut bench = Bench::reference();
    bench.wires().oled.as_mut().unwrap().data_bytes = 0;
    show(&mut bench, &[(5, 20)]);
    assert_eq!(bench.wires().oled.as_ref().unwrap().data_bytes, 128);
    assert_eq!(showing(&bench), [(5, 20)]);
    let before = bench.wires().transfers;
    for _ in 0..20 {
        show(&mut bench, &[(5, 20)]);
    }
    assert_eq!(bench.wires().transfers, before);
}

#[test]
fn the_frame_gets_there_after_an_error_at_any_transfer() {
    for transfer in 1..=16 {
        let mut bench = Bench::started("[oled]");
        let before = bench.wires().transfers;
        bench.wires().failing_transfer = Some(before + transfer);
        bench.controls.set_frame(&noise(1));
        assert_eq!(
            bench.run(2000),
            [Event::Failed(Part::Oled, "bus error".into()), Event::Working(Part::Oled)]
        );
        assert_eq!(showing(&bench), scatter(1));
    }
}

#[test]
fn a_display_replugged_unnoticed_lights_with_a_later_frame() {
    let mut bench = Bench::reference();
    show(&mut bench, &[(0, 0)]);
    bench.wires().oled = Some(Ssd1306::default());
    bench.run(2000);
    show(&mut bench, &[(0, 0), (9, 60)]);
    assert_eq!(showing(&bench), [(0, 0), (9, 60)]);
}

#[test]
fn the_display_goes_dark_when_dropped() {
    let mut bench = Bench::reference();
    show(&mut bench, &[(0, 0)]);
    bench.parts.clear();
    assert_eq!(showing(&bench), []);
}
