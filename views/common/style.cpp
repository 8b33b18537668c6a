// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/style.h"

#include "model/formats/files.h"

#include <QApplication>
#include <QWidget>

namespace beliefnet {

void applyTheme(const Theme& theme)
{
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, theme.text);
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.dimText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);

    QString sheet = readText(":/style/widgets.qss").value();
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@window", theme.window},
                                                                        {"@card", theme.card},
                                                                        {"@raised", theme.raised},
                                                                        {"@line", theme.line},
                                                                        {"@text", theme.text},
                                                                        {"@dimText", theme.dimText},
                                                                        {"@faintText", withAlpha(theme.dimText, 130)},
                                                                        {"@accent", theme.accent},
                                                                        {"@onAccent", theme.onAccent},
                                                                        {"@danger", theme.danger}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name(QColor::HexArgb));

    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    QApplication::setFont(figureFont(13));
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

const Theme& themeOf(const QWidget& widget)
{
    return QApplication::palette(&widget).color(QPalette::Window) == Theme::dark().window ? Theme::dark()
                                                                                          : Theme::light();
}

} // namespace beliefnet
