//! One attempt's frame and tray.
//!
//! For each outside size the tray has that size, that size less two thicknesses, and both again with one slip
//! of the tape. So it looks the same whichever pair runs through, and only the arithmetic picks out an answer.

use content::Tier;
use content::drawing::Length;
use content::frame_up::{Frame, MOST_CHANGE, Miscut, Pair, Side};

use crate::shuffle::shuffle;

const INCH: Length = Length::from_sixteenths(16);

/// Its `planks` are shuffled, and no two are equal. A frame whose author chose the planks keeps its sizes.
pub(super) fn deal(written: &Frame, tier: Tier, random: &mut fastrand::Rng) -> Frame {
    let mut frame = written.clone();
    if written.planks.is_empty() {
        frame = loop {
            let varied = varied(written, tier, random);
            if distinct(&varied.planks) == varied.planks {
                break varied;
            }
        };
    }
    frame.planks = distinct(&frame.planks);
    shuffle(&mut frame.planks, random);
    frame
}

fn distinct(lengths: &[Length]) -> Vec<Length> {
    let mut kept = Vec::new();
    for &length in lengths {
        if !kept.contains(&length) {
            kept.push(length);
        }
    }
    kept
}

/// The finest fraction that a tier's sizes change by, in sixteenths.
fn finest(tier: Tier) -> i32 {
    [16, 8, 4, 1][tier as usize]
}

fn varied(written: &Frame, tier: Tier, random: &mut fastrand::Rng) -> Frame {
    let steps = MOST_CHANGE.sixteenths() / finest(tier);
    let mut changed =
        |size: Length| size + Length::from_sixteenths(random.i32(-steps..=steps) * finest(tier));
    let mut frame =
        Frame { width: changed(written.width), height: changed(written.height), ..written.clone() };
    frame.through = Pair::ALL[random.u32(..2) as usize];

    // A fault stays with its kind of plank, through or between, so that its reason stays true.
    let (is_turned, is_mirrored) = (frame.through != written.through, random.u32(..2) == 0);
    let moved = |(&side, fault): (&Side, &Miscut)| {
        let error = fault.length - written.cut_length(side.pair());
        let side = if is_turned { side.next() } else { side };
        let side = if is_mirrored { side.next().next() } else { side };
        (side, Miscut { length: (frame.cut_length(side.pair()) + error).max(INCH), ..fault.clone() })
    };
    frame.faults = written.faults.iter().map(moved).collect();

    for outside in [frame.width, frame.height] {
        let (inside, slip) =
            (outside - frame.thickness - frame.thickness, slip(frame.thickness, tier, random));
        frame.planks.extend([outside, inside, outside + slip, inside + slip]);
    }
    frame
}

/// One thickness too many or too few, a misread inch, or a misread fraction. None is finer than the tier's
/// sizes, or its odd fraction would mark it as a decoy.
fn slip(thickness: Length, tier: Tier, random: &mut fastrand::Rng) -> Length {
    let mut slips = vec![thickness.sixteenths(), INCH.sixteenths(), finest(tier), 2 * finest(tier)];
    slips.retain(|slip| slip % finest(tier) == 0);
    let slip = slips[random.u32(..slips.len() as u32) as usize];
    Length::from_sixteenths(if random.u32(..2) == 0 { slip } else { -slip })
}
