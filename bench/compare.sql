-- Prints two sets of loadgen's JSON reports side by side. Part of scale.sh.
WITH runs (is_large, moves, reads) AS (
    VALUES (false, :'moves_small'::json, :'reads_small'::json),
           (true, :'moves_large'::json, :'reads_large'::json)
), figures (is_large, place, name, value) AS (
    SELECT is_large, -3, 'results stored', reads ->> 'results_stored' FROM runs
    UNION ALL SELECT is_large, -2, 'moves a second', moves ->> 'moves_per_second' FROM runs
    UNION ALL SELECT is_large, -1, 'move, p50 ms', moves #>> '{latency_ms,p50}' FROM runs
    UNION ALL SELECT is_large, 0, 'move, p99 ms', moves #>> '{latency_ms,p99}' FROM runs
    UNION ALL SELECT is_large, place, (read ->> 'name') || ', p50 ms', read #>> '{latency_ms,p50}'
    FROM runs, json_array_elements(reads -> 'reads') WITH ORDINALITY _ (read, place)
)
SELECT name AS figure,
       trim_scale(round(small.value::numeric, 2)) AS small,
       trim_scale(round(large.value::numeric, 2)) AS large,
       round(large.value::numeric / nullif(small.value::numeric, 0), 2) AS ratio
FROM figures small JOIN figures large USING (place, name)
WHERE large.is_large AND NOT small.is_large
ORDER BY place;
