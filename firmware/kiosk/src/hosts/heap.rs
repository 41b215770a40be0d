//! Takes a picture's memory from the system quickly, and gives freed memory back. glibc would keep the holes that
//! pictures leave between small things that last. Other allocators need no telling.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "the standard library does not wrap glibc's heap")]
mod glibc {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::ffi::{c_int, c_void};

    pub const LARGE_BYTES: c_int = 512 << 10;
    pub const M_TRIM_THRESHOLD: c_int = -1;
    pub const M_MMAP_THRESHOLD: c_int = -3;
    const MADV_POPULATE_WRITE: c_int = 23;

    // SAFETY: these are glibc's signatures. The safe ones take no pointers, and lock the heap themselves.
    unsafe extern "C" {
        pub safe fn malloc_trim(keep_bytes: usize) -> c_int;
        pub safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        safe fn getpagesize() -> c_int;
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }

    /// Has all of a large block's pages mapped in one call. A fault for each page takes over twice as long.
    struct Prefaulting;

    #[global_allocator]
    static ALLOCATOR: Prefaulting = Prefaulting;

    // SAFETY: every block is the system allocator's. The advice changes no byte, and a kernel that lacks it refuses it.
    unsafe impl GlobalAlloc for Prefaulting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            let block = unsafe { System.alloc(layout) };
            if layout.size() >= LARGE_BYTES as usize && !block.is_null() {
                let into_page = block.addr() % getpagesize() as usize;
                let page = block.wrapping_sub(into_page).cast();
                unsafe { madvise(page, into_page + layout.size(), MADV_POPULATE_WRITE) };
            }
            block
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            unsafe { System.alloc_zeroed(layout) }
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
            unsafe { System.realloc(block, layout, bytes) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            unsafe { System.dealloc(block, layout) }
        }
    }
}

/// From now on a large picture gets pages of its own, which go back as soon as it is dropped.
pub fn keep_pictures_apart() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        glibc::mallopt(glibc::M_MMAP_THRESHOLD, glibc::LARGE_BYTES);
        // Or each frame's scratch would be given back, and asked for again by the next.
        glibc::mallopt(glibc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

pub fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::malloc_trim(0);
}
