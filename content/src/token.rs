//! A TOML value as a flat run of tokens, which postcard can store.

use serde::{Deserialize, Serialize};
use toml::Value;

const MAX_DEPTH: usize = 16;

/// A list is followed by its values; a table by a `Text` key and a value for each entry. Frozen.
#[derive(Serialize, Deserialize)]
pub(crate) enum Token {
    Flag(bool),
    Integer(i64),
    Number(f64),
    Text(String),
    List(u32),
    Table(u32),
}

pub(crate) fn from_value(value: Value) -> Vec<Token> {
    let mut tokens = Vec::new();
    flatten(value, &mut tokens);
    tokens
}

/// None if they end too soon or nest too deeply.
pub(crate) fn into_value(tokens: Vec<Token>) -> Option<Value> {
    rebuild(&mut tokens.into_iter(), MAX_DEPTH)
}

fn flatten(value: Value, tokens: &mut Vec<Token>) {
    match value {
        Value::Boolean(flag) => tokens.push(Token::Flag(flag)),
        Value::Integer(integer) => tokens.push(Token::Integer(integer)),
        Value::Float(number) => tokens.push(Token::Number(number)),
        Value::String(text) => tokens.push(Token::Text(text)),
        Value::Datetime(date) => tokens.push(Token::Text(date.to_string())),
        Value::Array(values) => {
            tokens.push(Token::List(values.len() as u32));
            for value in values {
                flatten(value, tokens);
            }
        }
        Value::Table(entries) => {
            tokens.push(Token::Table(entries.len() as u32));
            for (key, value) in entries {
                tokens.push(Token::Text(key));
                flatten(value, tokens);
            }
        }
    }
}

fn rebuild(tokens: &mut impl Iterator<Item = Token>, depth_left: usize) -> Option<Value> {
    let depth_left = depth_left.checked_sub(1)?;
    Some(match tokens.next()? {
        Token::Flag(flag) => Value::Boolean(flag),
        Token::Integer(integer) => Value::Integer(integer),
        Token::Number(number) => Value::Float(number),
        Token::Text(text) => Value::String(text),
        Token::List(length) => {
            Value::Array((0..length).map(|_| rebuild(tokens, depth_left)).collect::<Option<_>>()?)
        }
        Token::Table(length) => {
            let entry = |_| match tokens.next()? {
                Token::Text(key) => Some((key, rebuild(tokens, depth_left)?)),
                _ => None,
            };
            Value::Table((0..length).map(entry).collect::<Option<_>>()?)
        }
    })
}
