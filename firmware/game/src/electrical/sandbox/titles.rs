//! What the Sandbox calls its parts, their models and its wires.

use content::kind::Takes;
use content::{Device, Devices, Kind, TerminalName, Wire};
use words::{Finding, finding, listed};

pub fn kind_title(kind: &Kind) -> Finding {
    Finding::written(&kind.title)
}

/// The figures that would be on its nameplate.
pub(super) fn model_title(device: &Device) -> Finding {
    let mut figures = Vec::from_iter(device.wye().map(|wye| {
        finding!(
            "sandbox-three-phase",
            volts = (f64::from(wye.volts_to_neutral()) * 3_f64.sqrt()).round() as u16
        )
    }));
    for breaker in &device.breakers {
        figures.push(finding!(
            "sandbox-breaker",
            amps = breaker.amps,
            poles = breaker.poles,
            gfci = breaker.gfci
        ));
    }
    if !device.splices.is_empty() {
        figures.push(finding!("sandbox-splices", count = device.splices.len()));
    }
    for (key, parameter) in &device.kind.parameters {
        let mut words = parameter.words.iter().map(|word| word.as_str());
        match (parameter.takes, device.number(key.as_str())) {
            (Takes::Volts, Some(volts)) => figures.push(Finding::written(format!("{volts} V"))),
            (Takes::Amps, Some(amps)) => figures.push(Finding::written(format!("{amps} A"))),
            (Takes::Seconds, Some(seconds)) => figures.push(Finding::written(format!("{seconds} s"))),
            (Takes::OneOf, _) => {
                let word = words.find(|word| device.has_word(key.as_str(), word));
                figures.extend(word.map(|word| finding!("sandbox-word", word)));
            }
            _ => {}
        }
    }
    for load in device.kind.loads.values() {
        let watts = device.ohms(load).map(|ohms| f64::from(load.volts).powi(2) / ohms);
        figures.extend(watts.map(|watts| Finding::written(format!("{watts:.0} W"))));
    }
    if figures.is_empty() { finding!("sandbox-nothing-plugged-in") } else { listed(figures) }
}

pub(super) fn wire_title(devices: &Devices, wire: &Wire) -> Finding {
    let label = |end: &TerminalName| match (devices.get(&end.device), end.find_in(devices)) {
        (Some(device), Ok(spec)) => format!("{} {}", device.title(&end.device), spec.label),
        (_, _) => end.to_string(),
    };
    finding!("fault-span", from = label(&wire.from), to = label(&wire.to))
}
