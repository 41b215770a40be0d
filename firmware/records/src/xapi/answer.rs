//! Picks the few fields that a kiosk needs out of a store's JSON, and keeps nothing else.
//!
//! A tree of the whole answer could take many times its size. A field of the wrong type is passed
//! over, so one odd statement does not spoil its page.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use uuid::Uuid;

use super::SyncError;
use super::statement::RECORD;
use crate::envelope::MAX_ENVELOPE_BYTES;

const VOIDED: &str = "http://adlnet.gov/expapi/verbs/voided";
const MAX_LINK_BYTES: usize = 8 << 10;
const MAX_RECORD_BASE64: usize = MAX_ENVELOPE_BYTES.div_ceil(3) * 4;

/// A page of statements, or one statement.
#[derive(Default)]
pub struct Answer {
    pub is_page: bool,
    /// Of a page, only those that hold a record or void a statement.
    pub statements: Vec<Statement>,
    /// A link to the next page. On the last, it is empty.
    pub more: String,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Statement {
    pub id: Option<Uuid>,
    /// What it holds where a kiosk puts the attempt's record. It may be anything.
    pub record: Option<Vec<u8>>,
    /// By the store's clock.
    pub stored_ms: Option<u64>,
    has_voiding_verb: bool,
    object_is_statement: bool,
    object: Option<Uuid>,
}

impl Answer {
    pub fn parse(json: &[u8]) -> Result<Self, SyncError> {
        let mut answer = Self { bytes: json.len(), ..Self::default() };
        let mut only = Statement::default();
        let mut parser = serde_json::Deserializer::from_slice(json);
        let picker = Picker { at: Spot::Root, answer: &mut answer, statement: &mut only };
        picker.deserialize(&mut parser).and_then(|()| parser.end()).or(Err(SyncError::NotXapi))?;
        if !answer.is_page {
            only.id.ok_or(SyncError::NotXapi)?;
            answer.statements.push(only);
        }
        Ok(answer)
    }
}

impl Statement {
    /// The id of the statement that this one voids.
    pub fn voids(&self) -> Option<Uuid> {
        if self.has_voiding_verb && self.object_is_statement { self.object } else { None }
    }
}

/// A place in the JSON that is of interest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Root,
    More,
    Statements,
    Statement,
    Id,
    Stored,
    Verb,
    VerbId,
    Object,
    ObjectId,
    ObjectType,
    Context,
    Extensions,
    Record,
}

impl Spot {
    fn child(self, key: &str) -> Option<Self> {
        Some(match (self, key) {
            (Self::Root, "more") => Self::More,
            (Self::Root, "statements") => Self::Statements,
            (Self::Root | Self::Statement, "id") => Self::Id,
            (Self::Statement, "stored") => Self::Stored,
            (Self::Root | Self::Statement, "verb") => Self::Verb,
            (Self::Root | Self::Statement, "object") => Self::Object,
            (Self::Root | Self::Statement, "context") => Self::Context,
            (Self::Verb, "id") => Self::VerbId,
            (Self::Object, "id") => Self::ObjectId,
            (Self::Object, "objectType") => Self::ObjectType,
            (Self::Context, "extensions") => Self::Extensions,
            (Self::Extensions, RECORD) => Self::Record,
            _ => return None,
        })
    }
}

/// Reads the value at one place.
struct Picker<'a> {
    at: Spot,
    answer: &'a mut Answer,
    statement: &'a mut Statement,
}

impl<'de> DeserializeSeed<'de> for Picker<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Picker<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(child) = map.next_key::<String>()?.map(|key| self.at.child(&key)) {
            match child {
                Some(at) => {
                    map.next_value_seed(Picker { at, answer: self.answer, statement: self.statement })?
                }
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if self.at != Spot::Statements {
            return IgnoredAny.visit_seq(list).map(drop);
        }
        self.answer.is_page = true;
        loop {
            let mut statement = Statement::default();
            let picker = Picker { at: Spot::Statement, answer: self.answer, statement: &mut statement };
            if list.next_element_seed(picker)?.is_none() {
                return Ok(());
            }
            if (statement.id.is_some() && statement.record.is_some()) || statement.voids().is_some() {
                self.answer.statements.push(statement);
            }
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let statement = self.statement;
        match self.at {
            Spot::More if text.len() > MAX_LINK_BYTES => return Err(E::custom("the link is too long")),
            Spot::More => self.answer.more = text.to_owned(),
            Spot::Id => statement.id = Uuid::try_parse(text).ok(),
            Spot::Stored => {
                let time = text.parse::<jiff::Timestamp>().ok();
                statement.stored_ms = time.and_then(|time| time.as_millisecond().try_into().ok());
            }
            Spot::VerbId => statement.has_voiding_verb = text == VOIDED,
            Spot::ObjectId => statement.object = Uuid::try_parse(text).ok(),
            Spot::ObjectType => statement.object_is_statement = text == "StatementRef",
            Spot::Record if text.len() <= MAX_RECORD_BASE64 => statement.record = STANDARD.decode(text).ok(),
            _ => {}
        }
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        Ok(())
    }
}
