# A folder with this file is a world of its own, so the examples around it do not load it.
{}
