//! Prints the scene's hash, on a target with an operating system.

fn main() -> Result<(), chicane_determinism::SceneError> {
    println!("{:016x}", chicane_determinism::hash(chicane_determinism::SEED)?);
    Ok(())
}
