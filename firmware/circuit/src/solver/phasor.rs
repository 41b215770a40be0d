//! Volts and amps at 60 Hz, as complex numbers whose magnitude is the RMS value.

pub(crate) type Phasor = num_complex::Complex64;

/// What a meter shows of a phasor.
pub(crate) fn magnitude(phasor: Phasor) -> f64 {
    if phasor.im == 0.0 { phasor.re.abs() } else { libm::hypot(phasor.re, phasor.im) }
}

/// `size` at an angle. Whole and half turns are exact, so that a split-phase supply stays real.
pub(crate) fn polar(size: f64, degrees: f64) -> Phasor {
    if degrees % 360.0 == 0.0 {
        Phasor::from(size)
    } else if degrees % 180.0 == 0.0 {
        Phasor::from(-size)
    } else {
        let (sine, cosine) = libm::sincos(degrees.to_radians());
        Phasor::new(size * cosine, size * sine)
    }
}
