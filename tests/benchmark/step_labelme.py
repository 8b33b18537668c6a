# SPDX-License-Identifier: GPL-3.0-or-later
"""step_labelme.py FOLDER STEPS: prints the milliseconds from each press of D to labelme's painted canvas."""

import sys
import time

from labelme.app import MainWindow
from labelme.config import get_config
from PyQt5 import QtCore, QtGui, QtTest, QtWidgets


class PaintWatcher(QtCore.QObject):
    painted = None

    def eventFilter(self, _watched, event):
        if event.type() == QtCore.QEvent.Paint:
            self.painted = window.filename
        return False


application = QtWidgets.QApplication(sys.argv)
window = MainWindow(config=get_config(), filename=sys.argv[1])
window.show()
window.activateWindow()
QtTest.QTest.qWait(1000)
watcher = PaintWatcher()
window.canvas.installEventFilter(watcher)
for _ in range(int(sys.argv[2])):
    QtTest.QTest.qWait(20)
    before = window.filename
    start = time.perf_counter()
    QtTest.QTest.keyClick(window.windowHandle(), QtCore.Qt.Key_D)
    assert window.filename != before and window.canvas.shapes, "labelme did not step"
    while watcher.painted != window.filename:
        application.processEvents()
    QtGui.QCursor.pos()  # A round trip to the display server.
    print((time.perf_counter() - start) * 1000)
