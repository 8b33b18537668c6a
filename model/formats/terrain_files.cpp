// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/terrain_files.h"

#include "model/formats/table.h"

namespace beliefnet {

const Ontology& standardOntology()
{
    static const Ontology ontology = [] {
        Ontology result;
        const Table table = readTable(":/terrain/ontology.csv", {"class", "role", "baseline"}).value();
        for (const TableRow& row : table.rows) {
            result.addWithAncestors(table.cell(row, "class").toStdString(),
                                    roleNames.find(table.cell(row, "role").toStdString()).value_or(Role::Unknown),
                                    Level::checked(table.wholeNumber(row, "baseline").value_or(-1)));
        }
        return result;
    }();
    return ontology;
}

const LevelScale& standardScale()
{
    static const LevelScale scale = [] {
        LevelScale result;
        const Table table = readTable(":/terrain/levels.csv", {"level", "name", "speed", "caution"}).value();
        for (const TableRow& row : table.rows) {
            result.at(Level(table.wholeNumber(row, "level").value()).index()) = {
                table.cell(row, "name").toStdString(), table.cell(row, "speed").toDouble(),
                table.cell(row, "caution").toStdString()};
        }
        return result;
    }();
    return scale;
}

} // namespace beliefnet
