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
