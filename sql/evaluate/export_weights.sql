-- Prints the weights named `trained` as a file for sql/knowledge/, under the name in :name.
SELECT format('-- Weights of the model `learned`: each feature, and its weight in each unit from 0.
-- Written by `make weights`; docs/solver.md says what they were fitted to.
INSERT INTO ghigliottina_weights
SELECT %Q, feature.key, unit.key, unit.value FROM json_each(''{
%s
}'') AS feature, json_each(feature.value) AS unit WHERE unit.value IS NOT NULL;',
              :name, group_concat(line, ',' || char(10)))
FROM (SELECT format('  "%s": [%s%s]', feature, iif(min(unit) > 0, 'null, ', ''),
                    group_concat(weight, ', ')) AS line
      FROM (SELECT * FROM ghigliottina_weights WHERE name = 'trained' ORDER BY feature, unit)
      GROUP BY feature);
