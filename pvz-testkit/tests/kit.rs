//! The test kit's own reports.

use pvz_testkit::Stage;

#[test]
#[should_panic = "expected:
P Z . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
found:
P . Z:4 . . . . . .
. . .   . . . . . .
. . .   . . . . . .
. . .   . . . . . .
difference:
  (1, 0): expected Z, found .
  (2, 0): expected ., found Z:4"]
fn a_failed_assertion_shows_both_boards_and_the_difference() {
    Stage::standard().picture("P . Z:4").assert_board("P Z");
}
