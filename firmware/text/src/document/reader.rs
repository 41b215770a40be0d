//! Reads a tree into any type. It stops at the first misfit, and says enough for it to be mended.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};

use super::tree::{Node, Shape};

type Names = &'static [&'static str];

#[derive(Debug)]
pub enum Cause {
    UnknownKey(Names),
    UnknownWord(Names),
    /// Of the table that lacks it.
    MissingKey(&'static str),
    /// What the value should have been.
    Needs(String),
    Other(String),
}

#[derive(Debug, thiserror::Error)]
#[error("{cause:?}")]
pub struct Misfit {
    pub cause: Cause,
    /// The index of each child on the way down to the value.
    pub trail: Vec<usize>,
}

impl From<Cause> for Misfit {
    fn from(cause: Cause) -> Self {
        Self { cause, trail: Vec::new() }
    }
}

impl Misfit {
    fn within(mut self, index: usize) -> Self {
        self.trail.insert(0, index);
        self
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Cause::Other(message.to_string()).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Cause::MissingKey(key).into()
    }

    fn unknown_field(_: &str, keys: Names) -> Self {
        Cause::UnknownKey(keys).into()
    }

    fn invalid_type(_: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Cause::Needs(expected.to_string()).into()
    }
}

fn needs<T>(what: impl Into<String>) -> Result<T, Misfit> {
    Err(Cause::Needs(what.into()).into())
}

impl Node {
    /// Also from a number in quotes.
    fn number(&self) -> Option<f64> {
        match self.shape {
            Shape::Integer(integer) => Some(integer as f64),
            Shape::Number(number) => Some(number),
            Shape::Text => self.text.trim().parse().ok(),
            Shape::Blank => Some(0.0),
            _ => None,
        }
    }

    fn entries(&self) -> Entries<'_> {
        Entries { nodes: &self.children, next: 0 }
    }
}

macro_rules! whole_numbers {
    ($($method:ident $type:ty),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
            let (least, most) = (<$type>::MIN, <$type>::MAX);
            match self.number().filter(|it| it.fract() == 0.0 && (least as f64..=most as f64).contains(it)) {
                Some(number) => visitor.visit_i64(number as i64),
                None => needs(format!("a whole number from {least} to {most}")),
            }
        }
    )+};
}

impl<'de> Deserializer<'de> for &Node {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape {
            Shape::Text | Shape::Blank => visitor.visit_str(&self.text),
            Shape::Integer(integer) => visitor.visit_i64(integer),
            Shape::Number(number) => visitor.visit_f64(number),
            Shape::Flag(flag) => visitor.visit_bool(flag),
            Shape::List => visitor.visit_seq(self.entries()),
            Shape::Table => visitor.visit_map(self.entries()),
        }
    }

    whole_numbers!(deserialize_u8 u8, deserialize_u16 u16, deserialize_u32 u32, deserialize_u64 u64);
    whole_numbers!(deserialize_i8 i8, deserialize_i16 i16, deserialize_i32 i32, deserialize_i64 i64);

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.number().filter(|number| number.is_finite()) {
            Some(number) => visitor.visit_f64(number),
            None => needs("a number with no unit, such as 12.5"),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.text.trim().to_lowercase().parse() {
            Ok(flag) => visitor.visit_bool(flag),
            Err(_) if self.shape == Shape::Blank => visitor.visit_bool(false),
            Err(_) => needs("true or false"),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape {
            Shape::List | Shape::Table => needs("text in quotes"),
            _ => visitor.visit_str(&self.text),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.shape == Shape::Blank { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape {
            Shape::List | Shape::Blank => visitor.visit_seq(self.entries()),
            Shape::Table => needs("a list, with [[double brackets]] on the heading of each table in it"),
            _ => needs("a list in [square brackets]"),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape {
            Shape::Blank => visitor.visit_seq(Entries { nodes: &vec![self.clone(); length], next: 0 }),
            Shape::List if self.children.len() == length => visitor.visit_seq(self.entries()),
            _ => needs(format!("a list of exactly {length}")),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.shape {
            Shape::Table | Shape::Blank => visitor.visit_map(self.entries()),
            _ => needs("a table, as { key = value } or under a [heading]"),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: Names,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        if self.shape == Shape::Blank {
            let nodes = &Vec::from_iter(keys.iter().map(|key| Node::blank(key, self.line)));
            return visitor.visit_map(Entries { nodes, next: 0 });
        }
        match self.children.iter().position(|child| !keys.contains(&child.key.as_str())) {
            Some(index) if self.shape == Shape::Table => {
                Err(Misfit::from(Cause::UnknownKey(keys)).within(index))
            }
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: Names,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let is_meant =
            |word: &&&str| self.shape == Shape::Blank || word.eq_ignore_ascii_case(self.text.trim());
        match (words.iter().find(is_meant), self.shape) {
            (Some(word), _) => visitor.visit_enum(StrDeserializer::new(word)),
            (_, Shape::Table) if self.children.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.entries()))
            }
            (_, Shape::Table | Shape::List) => needs(format!("one of {}", words.join(", "))),
            _ => Err(Cause::UnknownWord(words).into()),
        }
    }

    serde::forward_to_deserialize_any! { char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any }
}

struct Entries<'a> {
    nodes: &'a [Node],
    next: usize,
}

impl<'de> SeqAccess<'de> for Entries<'_> {
    type Error = Misfit;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Misfit> {
        let index = self.next;
        self.next += 1;
        self.nodes.get(index).map(|node| seed.deserialize(node).map_err(|it| it.within(index))).transpose()
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Misfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Misfit> {
        let key =
            self.nodes.get(self.next).map(|node| seed.deserialize(StrDeserializer::<Misfit>::new(&node.key)));
        key.transpose().map_err(|misfit| misfit.within(self.next))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Misfit> {
        self.next_element_seed(seed)?.ok_or_else(|| Misfit::custom("a key has no value"))
    }
}
