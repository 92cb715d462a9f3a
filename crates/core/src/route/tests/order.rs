use super::solve;
use crate::{Direction, Door, Quest, Room, RoomMap};

#[test]
fn doors_are_tried_clockwise_from_north_whatever_the_order_of_the_objects() {
    let mut rooms: Vec<_> = (1..=4).map(|id| Room::new(id, "")).collect();
    for (room, direction) in [(0, Direction::South), (2, Direction::West), (3, Direction::East)] {
        rooms[1].doors.push(Door::new(direction, room));
        rooms[room].doors.push(Door::new(direction.opposite(), 1));
    }
    rooms[2].objects.push("Knife".into());
    rooms[3].objects.push("Potted Plant".into());
    for names in [["Knife", "Potted Plant"], ["Potted Plant", "Knife"]] {
        let quest = Quest { start: 1, collect: Some(names.map(Into::into).into()), finish: None };
        let solution = solve(&RoomMap::new(rooms.clone(), quest).unwrap());
        let route: Vec<_> = solution.route().iter().map(|stop| stop.room).collect();
        assert_eq!(route, [1, 3, 1, 2]);
    }
}
