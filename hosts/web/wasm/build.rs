//! Gives the module a stack of 256 KiB, which no call outgrows, in place of the linker's megabyte.

fn main() {
    println!("cargo::rustc-link-arg=-zstack-size=262144");
}
