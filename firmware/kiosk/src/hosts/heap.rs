//! Gives freed memory back to the system. glibc would keep the holes that pictures leave between small things
//! that last. Other allocators need no telling.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    use std::ffi::c_int;

    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;

    #[allow(unsafe_code, reason = "the standard library does not wrap them")]
    // SAFETY: these are glibc's signatures. They take no pointers, and lock the heap themselves.
    unsafe extern "C" {
        pub safe fn malloc_trim(keep_bytes: usize) -> c_int;
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
}

/// From now on a large picture gets pages of its own, which go back as soon as it is dropped.
pub fn keep_pictures_apart() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        glibc::mallopt(glibc::M_MMAP_THRESHOLD, 512 << 10);
        // Or each frame's scratch would be given back, and asked for again by the next.
        glibc::mallopt(glibc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}
