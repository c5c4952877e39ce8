# Lists the paths that a crate's public modules offer, from its rustdoc JSON.
# A glob of another crate's module is listed as such, since the JSON does not say what is in it.
.index as $items
| def paths_in($path):
    $items[.inner.module.items[] | tostring]
    | select(.visibility == "public")
    | if .inner.module then "\($path)::\(.name)" as $inner | $inner, paths_in($inner)
      elif .inner.use.is_glob | not then "\($path)::\(.inner.use.name // .name)"
      elif $items[.inner.use.id | tostring].inner.module then $items[.inner.use.id | tostring] | paths_in($path)
      else "\($path)::* from \(.inner.use.source)"
      end;
  $items[.root | tostring] | paths_in(.name)
