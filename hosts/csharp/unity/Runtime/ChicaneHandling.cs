using Chicane.Scene;
using UnityEngine;

namespace Chicane.Unity
{
    /// <summary>What a vehicle can do. A <see cref="ChicaneShakedown"/> fills it in.</summary>
    [CreateAssetMenu(menuName = "chicane/Handling")]
    public sealed class ChicaneHandling : ScriptableObject
    {
        [SerializeField]
        private HandlingData figures = new HandlingData();

        private Handling value;

        /// <summary>The same object each time, so that vehicles of one kind share their lines.</summary>
        public Handling Value
        {
            get => value ??= figures.ToHandling();
            set => (figures, this.value) = (HandlingData.Of(value), value);
        }

        /// <summary>Whether it has been filled in.</summary>
        public bool IsMeasured => figures.TopSpeed > 0;

        private void OnValidate() => value = null;
    }
}
