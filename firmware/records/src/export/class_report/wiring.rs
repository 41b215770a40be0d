//! A student's wiring, drawn wire by wire: what is at each end, and its color.

use toml::Value;

use crate::export::text::html;
use crate::{AttemptBody, WireCondition};

const MOST_WIRES: usize = 40;
const ROW: usize = 16;
const COLUMN: usize = 350;

struct Line {
    from: String,
    to: String,
    color: String,
    is_sound: bool,
}

/// An SVG, unless the attempt holds no wiring.
pub fn drawing(attempt: &AttemptBody) -> Option<String> {
    let wires = attempt.wiring.iter().map(|wire| Line {
        from: wire.from.clone(),
        to: wire.to.clone(),
        color: wire.color.clone(),
        is_sound: wire.condition == WireCondition::Sound,
    });
    let made_up = attempt.marking().work.first().and_then(|wall| made_up(wall)).unwrap_or_default();
    let lines: Vec<_> = wires.chain(made_up).collect();
    let rows = lines.len().min(MOST_WIRES).div_ceil(2);
    let mut drawn = String::new();
    for (at, Line { from, to, color, is_sound }) in lines.iter().take(MOST_WIRES).enumerate() {
        let (x, y) = (at / rows * COLUMN + 135, at % rows * ROW + ROW / 2);
        let dashes = if *is_sound { "" } else { " stroke-dasharray=\"22 12\"" };
        let wire = |paint: &str, width: u8| {
            format!("<path d=\"M{x} {y}h56\" stroke=\"{paint}\" stroke-width=\"{width}\"{dashes}/>")
        };
        drawn += &format!(
            "{}{}<text x=\"{}\" y=\"{baseline}\" text-anchor=\"end\">{}</text><text x=\"{}\" y=\"{baseline}\">{}</text>\n",
            wire("#151B23", 6),
            wire(paint(color), 4),
            x - 5,
            html(from),
            x + 61,
            html(to),
            baseline = y + 3,
        );
    }
    let more = match lines.len().saturating_sub(MOST_WIRES) {
        0 => String::new(),
        count => format!("<small>{count} more wires are not shown.</small>"),
    };
    (rows > 0).then(|| {
        format!("<svg font-size=\"10\" viewBox=\"0 0 {} {}\">\n{drawn}</svg>{more}", 2 * COLUMN, rows * ROW)
    })
}

/// Where each end goes in each box of a wall.
fn made_up(wall: &str) -> Option<Vec<Line>> {
    let wall: toml::Table = wall.parse().ok()?;
    let mut lines = Vec::new();
    for (place, made) in wall.get("makeup")?.as_table()? {
        let screws = made.get("screws").and_then(Value::as_table).into_iter().flatten();
        let splices = made.get("splices").and_then(Value::as_array).into_iter().flatten().zip(1..);
        let joints = screws.map(|(screw, ends)| (screw.clone(), ends));
        for (joint, ends) in
            joints.chain(splices.map(|(ends, number): (_, u32)| (format!("connector {number}"), ends)))
        {
            for end in ends.as_array().into_iter().flatten().filter_map(Value::as_str) {
                let pigtail = made.get("pigtails").and_then(|all| all.get(end)?.as_str());
                let color = pigtail.or(end.rsplit('.').next()).unwrap_or_default().to_owned();
                lines.push(Line {
                    from: format!("{place}: {end}"),
                    to: joint.clone(),
                    color,
                    is_sound: true,
                });
            }
        }
    }
    Some(lines)
}

fn paint(color: &str) -> &'static str {
    match color {
        "black" => "#151B23",
        "white" => "#FFFFFF",
        "red" => "#D7372B",
        "blue" => "#2F6FD6",
        "green" => "#2E9E55",
        "bare" => "#D98E4A",
        _ => "#8A96A3",
    }
}
