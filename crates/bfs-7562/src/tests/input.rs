use crate::fuzzing;
use fastrand::Rng;

#[test]
fn random_text_is_read_or_refused() {
    let mut random = Rng::with_seed(1);
    for _ in 0..3000 {
        let pieces = ["1 ", "2 ", "3\n", "4 ", "0 ", "1000000000 ", "#", ",", "a", "\0"];
        let text: String =
            (0..random.usize(..14)).map(|_| random.choice(pieces).unwrap()).collect();
        fuzzing::readers(text.as_bytes());
    }
}
