//! Turns the bytes of a file that a person saved into text. Rosters, levels, keys and `board.toml`
//! all come through here. It also reads TOML as people write it.

pub mod document;
pub mod exact;
pub mod suggest;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A class list has few letters to judge by, so the detector is told to lean toward Windows-1252.
const LIKELY_ORIGIN: &[u8] = b"edu";

/// A byte-order mark settles the encoding, and is dropped. Bytes that make no sense become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(LIKELY_ORIGIN), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1256};

    use super::decode;

    #[test]
    fn a_byte_order_mark_settles_it() {
        let marked = "\u{feff}Zoë 王";
        assert_eq!(decode(marked.as_bytes()), "Zoë 王");
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&Vec::from_iter(marked.encode_utf16().flat_map(unit))), "Zoë 王");
        }
    }

    #[test]
    fn unmarked_text_reads_as_it_was_written() {
        let mut wrong = Vec::new();
        for (encoding, text) in [
            (UTF_8, "Mai Nguyễn"),
            (WINDOWS_1252, "id,name\n1,José Núñez\n"),
            (WINDOWS_1252, "id,name\n1,Ana Peña\n"),
            (WINDOWS_1252, "id,name\n1,Zoë Brandt\n2,Tomás Vega\n"),
            (WINDOWS_1252, "id,name\n1,Søren Åberg\n2,Seán O’Neil\n"),
            (WINDOWS_1252, "id,name\n1,Hélène Noël\n2,João Gonçalves\n"),
            (WINDOWS_1252, "id,name\n1,JOSÉ MUÑOZ\n"),
            (WINDOWS_1252, "text = \"Rated 75°C\"\n"),
            (WINDOWS_1252, "text = \"Cut ½ in. – it’s 2×4\"\n"),
            (WINDOWS_1252, "text = \"A ¾ in. pipe\"\n"),
            (WINDOWS_1252, "# I²C\nline\u{a0}=\u{a0}22\n"),
            (WINDOWS_1251, "id,name\n1,Дмитрий Иванов\n2,Ольга Петрова\n"),
            (WINDOWS_1256, "id,name\n1,محمد الحسن\n2,فاطمة الزهراء\n"),
            (GBK, "id,name,section\n1,王小明,电工一班\n2,李华,电工一班\n"),
            (SHIFT_JIS, "id,name\n1,山田太郎\n2,佐藤さくら\n"),
            (EUC_KR, "id,name\n1,김민준\n2,이서연\n"),
        ] {
            let read = decode(&encoding.encode(text).0);
            if read != text {
                wrong.push((text, read));
            }
        }
        assert_eq!(wrong, []);
    }
}
