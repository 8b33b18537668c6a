// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/class_suggestion.h"

#include "model/formats/terrain_files.h"

#include <QHash>
#include <QRegularExpression>

namespace beliefnet {
namespace {

/// Where a name could mean two things, such as water of unknown depth, it stands under the more cautious.
constexpr std::array<std::pair<const char*, const char*>, 52> synonyms{{
    {"unlabelled", "unlabelled,unlabeled,void,background,ignore,ignored,undefined,unknown,outlier"},
    {"trail", "trail,track,path,road,traversable,drivable,free space"},
    {"trail_paved", "asphalt,concrete,pavement,paved road,tarmac,sidewalk,bikeway,road marking,pedestrian crossing"},
    {"trail_paved_broken", "cobble,cobblestone"},
    {"trail_hardcore", "gravel,gravel road"},
    {"trail_soil", "dirt,soil,dirt road,dirt track"},
    {"trail_soil_smooth", "smooth trail"},
    {"trail_soil_rough", "rough trail"},
    {"trail_sand", "sand"},
    {"trail_mud", "mud"},
    {"ground_rock_bed", "rock bed"},
    {"ground_rock_rubble", "rubble"},
    {"ground_earth_ditch", "ditch"},
    {"ground_earth_bank", "bank,embankment"},
    {"ground_litter_leaves", "leaves"},
    {"ground_litter_mulch", "mulch"},
    {"ground_litter_branches", "branch,branches,tree root"},
    {"ground_snow", "snow"},
    {"ground_ice", "ice"},
    {"vegetation_grass", "grass,traversable grass,meadow"},
    {"vegetation_grass_low", "short grass,lawn,moss"},
    {"vegetation_grass_tall", "high grass,long grass"},
    {"vegetation_complex", "low vegetation,non traversable low vegetation,scrub,undergrowth"},
    {"vegetation_bush", "bush,bushes,shrub,hedge"},
    {"vegetation_tree", "tree,tree trunk,trunk,tree crown,high vegetation,scenery vegetation"},
    {"vegetation_tree_dense", "forest"},
    {"vegetation_crop", "crop"},
    {"vegetation_reeds", "reed"},
    {"water_puddle", "puddle"},
    {"water_stream", "stream,creek"},
    {"water_stream_deep", "river"},
    {"water_body_still", "water,deep water,lake,pond,sea"},
    {"water_marsh", "marsh,swamp,bog"},
    {"obstacle", "obstacle,object,generic object,container generic object"},
    {"obstacle_rock", "rock,stone"},
    {"obstacle_rock_boulder", "boulder"},
    {"obstacle_rock_cliff", "cliff"},
    {"obstacle_wood_log", "log,fallen tree"},
    {"obstacle_wood_stump", "stump"},
    {"obstacle_barrier", "barrier,road block,barrier tape,traffic cone,wire,guard rail"},
    {"obstacle_barrier_fence", "fence"},
    {"obstacle_barrier_gate", "gate"},
    {"obstacle_barrier_wall", "wall"},
    {"obstacle_structure", "building,house,tunnel"},
    {"obstacle_structure_pole", "pole,post,street light,traffic light"},
    {"obstacle_structure_sign", "sign"},
    {"obstacle_object_equipment", "container,barrel,pipe,picnic table,bench"},
    {"agent_person", "person,people,human,pedestrian,rider,cyclist,child"},
    {"agent_animal", "animal,dog,cat,horse,cow,sheep,deer,bear,elephant,zebra,giraffe,bird"},
    {"agent_vehicle", "vehicle,car,truck,bus,van,tractor,trailer,caravan,train,bicycle,motorcycle,motorbike,scooter,"
                      "heavy machinery,on rails"},
    {"background_sky_open", "sky"},
    {"background_ego_body", "ego vehicle,bonnet,hood"},
}};

QString wordSetKey(QStringList words)
{
    words.sort();
    return words.join(u' ');
}

/// By words in any order, so that `vegetation_grass_tall` is also "tall grass".
const QHash<QString, QString>& classesByWords()
{
    static const QHash<QString, QString> table = [] {
        QHash<QString, QString> classes;
        for (const ClassId id : standardOntology().ids()) {
            const QString name = QString::fromStdString(standardOntology().name(id));
            const QStringList words = name.split(u'_');
            if (id != anyClass)
                classes.insert(wordSetKey(words), name);
            if (words.size() == 3)
                classes.insert(wordSetKey(words.sliced(1)), name);
        }
        for (const auto& [className, phrases] : synonyms) {
            for (const QString& phrase : QString(phrases).split(u','))
                classes.insert(wordSetKey(phrase.split(u' ')), className);
        }
        return classes;
    }();
    return table;
}

QString classOfWords(QStringList words)
{
    QString className = classesByWords().value(wordSetKey(words));
    if (!className.isEmpty() || !words.last().endsWith(u's'))
        return className;
    words.last().chop(1);
    return classesByWords().value(wordSetKey(words));
}

} // namespace

QString suggestedClass(const QString& sourceName)
{
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words = sourceName.toLower().split(separators, Qt::SkipEmptyParts);
    const QString ownName = words.join(u'_');
    // COCO's names for stuff end like "sky-other-merged".
    while (words.size() > 1 && QStringList{"merged", "other", "stuff"}.contains(words.last()))
        words.removeLast();
    if (words.isEmpty() || ownName == "any")
        return "unnamed";
    if (QString whole = classOfWords(words); !whole.isEmpty())
        return whole;
    const QString byLastWord = classOfWords({words.last()});
    const auto id = standardOntology().find(byLastWord.toStdString());
    return id && standardOntology().hazardFloor(*id) ? byLastWord : ownName;
}

void suggestClasses(Legend& legend)
{
    for (LegendEntry& entry : legend) {
        if (entry.className.isEmpty() || entry.className == "any")
            entry.className = suggestedClass(entry.name);
    }
    const auto isForPeople = [](const LegendEntry& entry) { return entry.className.startsWith("agent_person"); };
    if (std::ranges::any_of(std::as_const(legend), isForPeople))
        return;
    for (LegendEntry& entry : legend)
        entry.mayHoldPeople = entry.mayHoldPeople || entry.className == "obstacle";
}

} // namespace beliefnet
