//! Arithmetic in a level's text: `+ - * /`, brackets, names, and a few functions.

const MOST_CHARACTERS: usize = 200;
/// Nearer than this to a round number is the round number, with an error of binary arithmetic.
pub(super) const SLACK: f64 = 1e-7;

pub(super) type Lookup<'a> = &'a dyn Fn(&str) -> Result<f64, String>;

pub(super) fn evaluate(formula: &str, lookup: Lookup<'_>) -> Result<f64, String> {
    if formula.len() > MOST_CHARACTERS {
        return Err(format!("it is over {MOST_CHARACTERS} characters; give part of it a name in [numbers]"));
    }
    let mut reader = Reader { rest: formula, lookup };
    let value = reader.sum()?;
    match reader.rest.trim() {
        "" if value.is_finite() => Ok(value),
        "" => Err("it has no result; look for a division by zero".to_owned()),
        rest => Err(format!("`{rest}` is left over; join numbers with + - * or /, and write 1 1/2 as 1.5")),
    }
}

struct Reader<'a> {
    rest: &'a str,
    lookup: Lookup<'a>,
}

impl Reader<'_> {
    fn take(&mut self, sign: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn sum(&mut self) -> Result<f64, String> {
        let mut value = self.product()?;
        loop {
            if self.take('+') {
                value += self.product()?;
            } else if self.take('-') {
                value -= self.product()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn product(&mut self) -> Result<f64, String> {
        let mut value = self.term()?;
        loop {
            if self.take('*') {
                value *= self.term()?;
            } else if self.take('/') {
                value /= self.term()?;
            } else {
                return Ok(value);
            }
        }
    }

    fn term(&mut self) -> Result<f64, String> {
        if self.take('-') {
            return Ok(-self.term()?);
        }
        if self.take('(') {
            let value = self.sum()?;
            return self.close().map(|()| value);
        }
        let text = self.rest.trim_start();
        let end = text.find(|it: char| !(it.is_ascii_alphanumeric() || it == '_' || it == '.'));
        let word;
        (word, self.rest) = text.split_at(end.unwrap_or(text.len()));
        if word.is_empty() {
            Err("a number or a name is missing".to_owned())
        } else if word.starts_with(|it: char| it.is_ascii_digit() || it == '.') {
            word.parse().map_err(|_| format!("`{word}` is not a number; put its unit outside the braces"))
        } else if self.take('(') {
            self.call(word)
        } else {
            (self.lookup)(word)
        }
    }

    fn call(&mut self, function: &str) -> Result<f64, String> {
        let value = self.sum()?;
        let step = if function != "sqrt" && self.take(',') { self.sum()? } else { 1.0 };
        self.close()?;
        match function {
            "round" => Ok((value / step + SLACK).round() * step),
            "up" => Ok((value / step - SLACK).ceil() * step),
            "down" => Ok((value / step + SLACK).floor() * step),
            "sqrt" => Ok(value.sqrt()),
            _ => Err(format!("there is no function `{function}`; use round, up, down or sqrt")),
        }
    }

    fn close(&mut self) -> Result<(), String> {
        if self.take(')') { Ok(()) } else { Err("a `)` is missing".to_owned()) }
    }
}
