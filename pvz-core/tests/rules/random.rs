//! The expected values are those of `java.util.Random` in OpenJDK 17.

use pvz_core::JavaRandom;

#[test]
fn it_draws_as_java_does() {
    for (seed, bound, ints, double) in [
        (42, 10, [0, 3, 8], 0.047939305137387644),
        (-1, 8, [2, 3, 0], 0.5480346480322552),
        (i64::MIN, 6, [0, 4, 1], 0.6063452159973596),
        (i64::MAX, 4, [1, 1, 0], 0.5480346480322552),
        (7, 1100000000, [20678044, 747989380, 1053566254], 0.8972771427421047),
    ] {
        let mut random = JavaRandom::new(seed);
        assert_eq!([(); 3].map(|()| random.next_int(bound)), ints, "seed {seed}");
        assert_eq!(random.next_double(), double, "seed {seed}");
    }
}

#[test]
fn scattered_seeds_draw_their_first_rows_evenly() {
    let mut rows = [0; 4];
    for number in 0..4000 {
        rows[JavaRandom::new(JavaRandom::scattered_seed(number)).next_int(4) as usize] += 1;
    }
    assert!(rows.iter().all(|times| (900..1100).contains(times)), "{rows:?}");
}
