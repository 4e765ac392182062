"""The window without a pointer, and as a screen reader sees it."""

import re

from mazelens import CONTROLS, UNSAVED, WindowTest

# GTK 4.8 names a widget after its class when it has no name of its own.
CLASS_NAME = re.compile("^(Gtk|Adw|Mz)[A-Z]")
# GTK keeps the window's own buttons out of the Tab order; Alt+F4 and the like reach them.
FRAME_BUTTONS = {"Minimize", "Maximize", "Close"}


class Keyboard(WindowTest):
    def wait_for_cell(self, app, description):
        canvas = app.find("Maze", "image")
        app.wait_for(lambda: canvas.description().split("\n")[0] == description, description)

    def test_a_maze_is_made_drawn_and_solved(self):
        app = self.launch()
        app.keys("ctrl+n")
        app.wait_for(lambda: app.title() == "New Maze", "the dialog")
        app.keys("ctrl+a", "5", "Tab", "4", "Return")
        app.wait_for_size(5, 4)
        app.wait_for_document("Untitled")
        app.keys("ctrl+Up", "ctrl+Left", "s", "ctrl+Right", "g", "Left", "Left")
        # Shift is let go between the moves, as it is with sticky keys.
        app.keys("shift+Down", "shift+Down", "shift+Right", "Delete")
        app.keys("ctrl+Down", "ctrl+Left", "Return", "space")
        app.status("Found the cheapest path: cost 10 in 10 moves")
        saved = app.save_as(self.home / "keys.maze")
        self.assertEqual(saved["rows"], ["..#..", "..#..", "..#..", "#...."])
        self.assertEqual((saved["start"], saved["goal"]), ([0, 0], [4, 0]))

    def test_the_keys_work_after_a_submenu(self):
        app = self.launch()
        app.open_menu("Main Menu")
        app.find("Maze", "menu item").press()
        app.find("Clear Walls", "menu item").press()
        app.wait_for_document(UNSAVED + "Untitled")
        app.wait_for(lambda: app.find("Maze", "image").has_state("focused"), "the focus")
        app.keys("period")
        app.expect({"Expanded": 1})

    def test_home_and_end_move_the_search_after_an_algorithm_is_chosen(self):
        app = self.launch(self.write("line.txt", "S..G\n"))
        app.click(app.find("Algorithm: A*"))
        app.find("Heads for the goal, whatever the cost")
        app.keys("Down", "Return")
        app.wait_for(lambda: app.state("algorithm") == "greedy", "the choice")
        app.keys("End")
        app.expect({"Expanded": 3})
        app.keys("Home")
        app.expect({"Expanded": 0})

    def test_a_line_with_shift_held_is_one_step_of_undo(self):
        app = self.launch(self.write("field.txt", "S...G\n.....\n"))
        app.keys("Down")
        self.desktop.xdotool("keydown", "shift", "key", "Right", "Right", "keyup", "shift")
        self.wait_for_cell(app, "(2, 1) wall")
        app.wait_for_document(UNSAVED + "field.txt")
        app.keys("ctrl+z")
        app.wait_for_document("field.txt")

    def test_the_cell_under_the_cursor_is_described(self):
        app = self.launch(self.write("cells.txt", "S#5G\n....\n"))
        self.wait_for_cell(app, "Press an arrow key to move the cell cursor")
        for key, description in (
            ("Left", "(0, 0) start"),
            ("Right", "(1, 0) wall"),
            ("Right", "(2, 0) terrain of cost 5"),
            ("Right", "(3, 0) goal"),
            ("Down", "(3, 1) floor"),
            ("End", "(3, 1) floor, expanded"),
        ):
            app.keys(key)
            self.wait_for_cell(app, description)
        self.assertIn("(3, 1) has f = g + h = 4 + 1 = 5", app.find("Maze", "image").description())

    def tab_round(self, app):
        """The controls that Tab visits, until it comes back to one."""
        visited = [app.wait_for(app.focused, "the focus")]

        def moved():
            widget = app.focused()
            return widget if widget and widget.path != visited[-1].path else None

        while len({widget.path for widget in visited}) == len(visited):
            app.keys("Tab")
            visited.append(app.wait_for(moved, f"Tab to leave {visited[-1]}"))
        return visited

    def check_controls(self, app, title):
        app.wait_for(lambda: app.title().startswith(title), title)
        visited = self.tab_round(app)
        for widget in visited:
            self.assertTrue(widget.name.strip(), widget)
            self.assertNotRegex(widget.name, CLASS_NAME)
            self.assertNotRegex(widget.name, r"^(.+) \1$", "The name is said twice")

        window = next(window for window in app.tree().children if window.name.startswith(title))
        paths = {widget.path for widget in visited}
        # What is within a disabled drop-down or row does not say that it is disabled too.
        holders = (widget for widget in window.walk() if widget.role in ("combo box", "list item"))
        disabled = [holder for holder in holders if not holder.has_state("sensitive")]
        paths |= {part.path for holder in disabled for part in holder.walk()}
        missed = [
            widget.name
            for widget in window.walk()
            if widget.role in CONTROLS - {"image", "tab"}
            and widget.name not in FRAME_BUTTONS
            and widget.has_state("sensitive")
            and widget.box().width > 0  # GTK also lists the pages that have not been shown.
            and not any(part.path in paths for part in widget.walk())
        ]
        self.assertEqual(missed, [])
        return [widget.name for widget in visited]

    def test_every_control_of_the_window_is_named_and_reached(self):
        app = self.launch_with_a_change()
        app.activate("algorithm", "astar")
        app.activate("step")
        names = self.check_controls(app, UNSAVED + "line.maze")
        self.assertLessEqual({"Maze", "Undo", "Speed", "Algorithm: A*", "Main Menu"}, set(names))
        self.assertLessEqual({"Timeline", "Open list", "Examples", "Compare"}, set(names))
        app.show_rules()
        names = {widget.name for widget in self.tab_round(app)}
        self.assertLessEqual({"Euclidean", "Weight", "Neighbour order", "Limit"}, names)
        app.keys("Escape")
        app.wait_until_gone("Neighbour order")

    def test_every_control_of_a_comparison_is_named_and_reached(self):
        app = self.launch()
        app.keys("F7")
        app.activate("add-pane")
        app.activate("add-pane")
        app.activate("finish")
        app.status("Finished")
        names = self.check_controls(app, "Untitled")
        self.assertLessEqual({"Remove This Pane", "Copy the Table", "Rules"}, set(names))

    def test_the_button_of_a_message_is_named_and_reached(self):
        app = self.launch()
        app.activate("open-recent", (self.home / "missing.maze").as_uri())
        app.status("No such file")
        self.assertIn("Dismiss", self.check_controls(app, "Untitled"))

    def test_every_control_of_the_dialogs_is_named_and_reached(self):
        app = self.launch_with_a_change()
        for keys, title in (
            ("ctrl+comma", "Preferences"),
            ("ctrl+g", "Generate Maze"),
            ("ctrl+r", "Resize Maze"),
        ):
            app.keys(keys)
            self.assertIn("Height", self.check_controls(app, title))
            app.keys("Escape")
            app.wait_for_document(UNSAVED + "line.maze")

    def test_every_control_for_teaching_and_importing_is_named_and_reached(self):
        app = self.launch(self.write("matrix.csv", "1,2,1\n1,0,0\n1,1,3\n"))
        app.press("Dismiss")
        for action, title, control in (
            ("export-figure", "Export a Figure", "Greyscale"),
            ("export-handout", "Export a Handout", "To step"),
            ("make-exercise", "Make an Exercise", "No ties"),
            ("correct-reading", "Import", "Invert"),
        ):
            app.activate(action)
            self.assertIn(control, self.check_controls(app, title))
            app.keys("Escape")
            app.wait_for_document("matrix.csv")
        app.keys("F8")
        app.status("Step 1:")
        names = self.check_controls(app, "matrix.csv")
        self.assertLessEqual({"Start Again", "Strict"}, set(names))

    def test_the_question_about_changes_is_answered_by_keys(self):
        app = self.launch_with_a_change()
        app.keys("ctrl+w")
        app.wait_for(lambda: not app.title().startswith(UNSAVED), "the question")
        app.status("has changes")
        app.keys("Return")
        app.wait_for_clean_exit()
        self.assertEqual(self.saved_rows(), [".#.", "..."])

    def test_the_shortcuts_window_opens_and_closes(self):
        app = self.launch()
        app.keys("ctrl+question")
        app.wait_for(lambda: app.title() == "Keyboard Shortcuts", "the shortcuts")
        app.find("Place the Start", "label")
        app.keys("Escape")
        app.wait_for_windows("Untitled")
