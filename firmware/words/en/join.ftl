### Lists and paragraphs. In a long one, $first is all that comes before $second.

join-written = { $text }
join-sentences = { $first } { $second }
join-comma = { $first }, { $second }
join-and = { $first } and { $second }
join-or = { $first } or { $second }
