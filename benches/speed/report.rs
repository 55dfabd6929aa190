//! Runs contenders through criterion, and turns their times into ratios.

use std::time::{Duration, Instant};

use criterion::Criterion;

/// Samples per benchmark. Criterion takes them last, after its warm-up.
const SAMPLES: usize = 30;

pub struct Report {
    criterion: Criterion,
    rows: Vec<Row>,
}

struct Row {
    table: String,
    name: String,
    vectors: usize,
    /// Each contender's nanoseconds per vector. The first is the one under test.
    times: Vec<(&'static str, f64)>,
}

impl Report {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(80))
            .measurement_time(Duration::from_millis(350))
            .configure_from_args();
        Self { criterion, rows: Vec::new() }
    }

    /// Starts a comparison in which each contender handles `vectors` vectors per call.
    pub fn row(&mut self, table: &str, name: &str, vectors: usize) -> &mut Self {
        self.rows.push(Row { table: table.into(), name: name.into(), vectors, times: Vec::new() });
        self
    }

    /// Times a contender in the current row.
    pub fn time(&mut self, contender: &'static str, mut work: impl FnMut()) -> &mut Self {
        let row = self.rows.last_mut().expect("`row` comes before `time`");
        let mut samples: Vec<f64> = Vec::new();
        let id = format!("{}/{}/{contender}", row.table, row.name);
        self.criterion.bench_function(&id, |bencher| {
            bencher.iter_custom(|calls| {
                let start = Instant::now();
                for _ in 0..calls {
                    work();
                }
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() * 1e9 / calls as f64 / row.vectors as f64);
                elapsed
            });
        });
        // Other work on the machine only ever adds time, so the fastest sample is the steadiest.
        if let Some(fastest) = samples.into_iter().rev().take(SAMPLES).reduce(f64::min) {
            row.times.push((contender, fastest));
        }
        self
    }

    /// Prints a Markdown table for each kind of comparison that ran.
    pub fn print(mut self) {
        self.rows.retain(|row| row.times.len() > 1);
        for table in self.rows.chunk_by(|a, b| a.table == b.table) {
            let widest = table.iter().max_by_key(|row| row.times.len()).expect("not empty");
            let peers: Vec<&str> = widest.times[1..].iter().map(|&(peer, _)| peer).collect();
            print!("\n| {} | {}, ns |", widest.table, widest.times[0].0);
            peers.iter().for_each(|peer| print!(" speed-up over {peer} |"));
            println!("\n|---|--:|{}", "--:|".repeat(peers.len()));
            for row in table {
                let ours = row.times[0].1;
                print!("| {} | {ours:.2} |", row.name);
                for peer in &peers {
                    match row.times.iter().find(|(name, _)| name == peer) {
                        Some((_, theirs)) => print!(" {:.2} |", theirs / ours),
                        None => print!(" |"),
                    }
                }
                println!();
            }
        }
    }
}
