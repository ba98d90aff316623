## The list of paces.

pace-follow-default = Default ({ $pace })
