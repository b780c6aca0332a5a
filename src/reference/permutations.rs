// Counts fillings by testing every order of the free cells: the cell at position i holds i.

type Cell = (usize, usize);

pub fn count(rows: usize, cols: usize, blocked: &[Cell]) -> u64 {
    let mut order: Vec<Cell> = (0..rows * cols).map(|i| (i % rows, i / rows)).collect();
    order.retain(|cell| !blocked.contains(cell));
    valid_orders(&mut order, 0)
}

fn valid_orders(order: &mut [Cell], fixed: usize) -> u64 {
    if fixed == order.len() {
        let distance = |a: Cell, b: Cell| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1));
        return u64::from(order.windows(2).all(|pair| distance(pair[0], pair[1]) > 1));
    }
    let mut total = 0;
    for chosen in fixed..order.len() {
        order.swap(fixed, chosen);
        total += valid_orders(order, fixed + 1);
        order.swap(fixed, chosen);
    }
    total
}
