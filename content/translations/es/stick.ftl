# stick-title = USB stick
stick-title = Memoria USB

# stick-unusable = This stick cannot be used. Nothing on it has been changed.
stick-unusable = No se puede usar esta memoria. No se le cambió nada.

# stick-blank = It is not formatted, or its format cannot be read.
stick-blank = No tiene formato, o su formato no se puede leer.

# stick-encrypted = It is encrypted, and a kiosk cannot unlock it.
stick-encrypted = Está cifrada, y un kiosco no puede abrirla.

# stick-mac-only = It is formatted for a Mac only, as APFS or Mac OS Extended.
stick-mac-only = Tiene formato solo para Mac: APFS o Mac OS Plus.

# stick-foreign = It is formatted as { $format }, which a kiosk does not read.
stick-foreign = Tiene formato { $format }, que un kiosco no lee.

# stick-damaged = Its list of files is damaged, or the stick is faulty.
stick-damaged = Su lista de archivos está dañada, o la memoria falla.

# stick-format-it = Use another stick, or format this one as exFAT or FAT32 on a computer. Formatting erases it.
stick-format-it = Usa otra memoria, o formatea esta como exFAT o FAT32 en una computadora. Formatear la borra.

# stick-repair-it = Let a computer check and repair it, or use another stick.
stick-repair-it = Revísala y repárala en una computadora, o usa otra memoria.
