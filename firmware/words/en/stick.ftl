### A USB stick that the kiosk cannot open.

stick-title = USB stick
stick-unusable = This stick cannot be used. Nothing on it has been changed.
stick-blank = It is not formatted, or its format cannot be read.
stick-encrypted = It is encrypted, and a kiosk cannot unlock it.
stick-mac-only = It is formatted for a Mac only, as APFS or Mac OS Extended.
stick-foreign = It is formatted as { $format }, which a kiosk does not read.
stick-damaged = Its list of files is damaged, or the stick is faulty.
stick-format-it = Use another stick, or format this one as exFAT or FAT32 on a computer. Formatting erases it.
stick-repair-it = Let a computer check and repair it, or use another stick.
