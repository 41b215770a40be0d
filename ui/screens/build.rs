fn main() -> Result<(), slint_build::CompileError> {
    slint_build::compile("slint/app.slint")
}
