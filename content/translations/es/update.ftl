# update-title = Content update
update-title = Actualizar contenido

# update-leave-stick = Leave the stick in.
update-leave-stick = No saques la memoria.

# update-added = New
update-added = Nuevo

# update-changed = Changed
update-changed = Cambió

# update-hidden = Hidden
update-hidden = Oculto

# update-restored = Back
update-restored = Vuelve

# update-pictures = Pictures changed
update-pictures = Imágenes cambiadas

# update-later = Later
update-later = Luego

# update-install = Install
update-install = Instalar

# update-refused = The pack on this stick cannot be installed. Nothing has changed.
update-refused = No se puede instalar el paquete de esta memoria. Nada cambió.

# update-installing = Installing, { $percent }%.
update-installing = Instalando, { $percent }%.

# update-finished =
#     { $succeeded ->
#         [yes] Done. Everyone's progress is kept.
#        *[no] That did not work.
#     }
update-finished =
    { $succeeded ->
        [yes] Listo. Se conserva el avance de todos.
       *[no] No funcionó.
    }

# update-offer = The stick has { $new }. This kiosk has { $old }.
update-offer = La memoria trae { $new }. Este kiosco tiene { $old }.

# update-standing =
#     { $needs_instructor ->
#         [yes] { $standing } Only the instructor can install it.
#        *[no] { $standing }
#     }
update-standing =
    { $needs_instructor ->
        [yes] { $standing } Solo el instructor puede instalarlo.
       *[no] { $standing }
    }

# update-kiosk = Kiosk
update-kiosk = Kiosco

# update-program = Program
update-program = Programa

# update-license = Free software under the GNU GPL, version 3. Made with Slint.
update-license = Software libre bajo la GNU GPL, versión 3. Hecho con Slint.

# update-content = Content
update-content = Contenido

# update-rollback = A rollback returns to
update-rollback = Al revertir, vuelve a

# update-version = Version { $version }
update-version = Versión { $version }

# update-built-in = the built-in content
update-built-in = el contenido de fábrica

# update-pack = { $name } version { $version }
update-pack = { $name } versión { $version }

# update-is-newer = This pack is newer than what is installed.
update-is-newer = Este paquete es más nuevo que el instalado.

# update-is-installed = This pack is already installed.
update-is-installed = Este paquete ya está instalado.

# update-is-reissued = This pack has the installed version's number, but other contents.
update-is-reissued = Este paquete tiene el número de la versión instalada, pero otro contenido.

# update-is-rolled-back = This kiosk was rolled back from this pack.
update-is-rolled-back = Este paquete ya se quitó de este kiosco.

# update-is-other = This is a different pack, and takes the place of the installed one.
update-is-other = Es otro paquete, y reemplaza al instalado.

# update-is-older = This pack is older than the installed one.
update-is-older = Este paquete es más viejo que el instalado.
