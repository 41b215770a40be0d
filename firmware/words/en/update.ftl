### A content update from a stick, and the About screen.

update-title = Content update
update-leave-stick = Leave the stick in.
update-added = New
update-changed = Changed
update-hidden = Hidden
update-restored = Back
update-pictures = Pictures changed
update-later = Later
update-install = Install
update-refused = The pack on this stick cannot be installed. Nothing has changed.
update-installing = Installing, { $percent }%.
update-finished =
    { $succeeded ->
        [yes] Done. Everyone's progress is kept.
       *[no] That did not work.
    }
update-offer = The stick has { $new }. This kiosk has { $old }.
update-standing =
    { $needs_instructor ->
        [yes] { $standing } Only the instructor can install it.
       *[no] { $standing }
    }

## About

update-kiosk = Kiosk
update-program = Program
update-license = Free software under the GNU GPL, version 3. Made with Slint.
update-content = Content
update-rollback = A rollback returns to
update-version = Version { $version }
update-built-in = the built-in content
update-pack = { $name } version { $version }
update-is-newer = This pack is newer than what is installed.
update-is-installed = This pack is already installed.
update-is-reissued = This pack has the installed version's number, but other contents.
update-is-rolled-back = This kiosk was rolled back from this pack.
update-is-other = This is a different pack, and takes the place of the installed one.
update-is-older = This pack is older than the installed one.
