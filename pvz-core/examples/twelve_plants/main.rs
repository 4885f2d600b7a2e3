//! Times the "twelve plants" workload.

mod workload;

fn main() {
    let start = std::time::Instant::now();
    let cycles = workload::run();
    let each = start.elapsed().as_nanos() as f64 / f64::from(cycles);
    println!("{cycles} cycles, {each:.0} ns a cycle");
}
