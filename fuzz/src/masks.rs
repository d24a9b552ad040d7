//! Masks from a fuzzer's bytes.

const SIDE: usize = 64;

/// A PNG in which each five bytes paint or erase a rectangle.
pub fn painted(bytes: &[u8]) -> Vec<u8> {
    let mut pixels = [0; SIDE * SIDE];
    for &[x, y, width, height, level] in bytes.as_chunks().0.iter().take(64) {
        let [x, y, width, height] = [x, y, width, height].map(|byte| usize::from(byte) % SIDE);
        for row in pixels.chunks_mut(SIDE).skip(y).take(height) {
            row[x..SIDE.min(x + width)].fill(level);
        }
    }
    let mut file = Vec::new();
    let encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).unwrap();
    file
}
