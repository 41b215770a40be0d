# join-written = { $text }
join-written = { $text }

# join-sentences = { $first } { $second }
join-sentences = { $first } { $second }

# join-comma = { $first }, { $second }
join-comma = { $first }, { $second }

# join-and = { $first } and { $second }
join-and = { $first } y { $second }

# join-or = { $first } or { $second }
join-or = { $first } o { $second }
